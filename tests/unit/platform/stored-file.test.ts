import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { StoredFile } from '../../../src/main/platform/storage/stored-file'
import { profileFormat } from '../../../src/main/players/profile'
import { settingsFormat } from '../../../src/main/settings/format'
import { scratchFolder } from '../../cli/parlour'

let folder, file, backup
const open = (onNotice = () => {}) => new StoredFile(folder, profileFormat('Player'), onNotice)
const nameIn = (stored) => stored.data.players[0].name
const rename = (stored, name) => stored.change((data) => (data.players[0].name = name))
const kinds = (stored) => stored.notices.map(({ kind }) => kind)
const text = (path) => readFileSync(path, 'utf8')

/** Leaves a good file and a good backup. */
function saveAs(name) {
  const stored = open()
  rename(stored, name)
  stored.close()
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
  folder = scratchFolder()
  file = join(folder, 'profile.json')
  backup = join(folder, 'profile.backup.json')
})
afterEach(() => vi.useRealTimers())

const edited = (edit) => (good) => {
  const stored = JSON.parse(good)
  edit(stored.data)
  return JSON.stringify(stored)
}

const DAMAGE = [
  ['empty', () => ''],
  ['cut short', (good) => good.slice(0, good.length / 2)],
  ['full of NULs', (good) => '\0'.repeat(good.length)],
  ['an array', () => '[]'],
  ['without a version', () => '{"players":[]}'],
  ['the wrong shape', () => '{"version":1,"data":{"players":"none"}}'],
  ['naming a player who is not there', edited((data) => (data.active = '000000000000'))],
]

test('a new folder starts fresh, with no notice', () => {
  const stored = open()
  expect([nameIn(stored), kinds(stored)]).toEqual(['Player', []])
})

test('a change is on disk when the call returns', () => {
  rename(open(), 'Нефертити')
  expect(nameIn(open())).toBe('Нефертити')
})

test('a file that an editor saved with a BOM and CRLF opens as it is', () => {
  saveAs('Ann')
  writeFileSync(file, '\uFEFF' + JSON.stringify(JSON.parse(text(file)), null, 2).replaceAll('\n', '\r\n'))
  const stored = open()
  expect([nameIn(stored), kinds(stored)]).toEqual(['Ann', []])
})

describe.each(DAMAGE)('a file that is %s', (_name, damage) => {
  test('is set aside whole, and the backup takes its place', () => {
    saveAs('Ann')
    const damaged = damage(text(file))
    writeFileSync(file, damaged)

    const stored = open()
    expect([nameIn(stored), kinds(stored)]).toEqual(['Ann', ['restored']])
    expect(text(stored.notices[0].path)).toBe(damaged)
    expect(kinds(open())).toEqual([])
  })

  test('with a backup as bad, starts afresh and keeps both', () => {
    saveAs('Ann')
    const damaged = damage(text(file))
    for (const path of [file, backup]) writeFileSync(path, damaged)

    const stored = open()
    stored.close()
    expect([nameIn(stored), kinds(stored)]).toEqual(['Player', ['reset']])
    const aside = readdirSync(folder).filter((name) => name.includes('damaged'))
    expect(aside.map((name) => text(join(folder, name)))).toEqual([damaged, damaged])
  })
})

test('a second damaged file does not overwrite the first', () => {
  saveAs('Ann')
  for (const junk of ['one', 'two']) {
    writeFileSync(file, junk)
    open().close()
  }
  expect([1, 2].map((copy) => text(join(folder, `profile.damaged-${copy}.json`)))).toEqual(['one', 'two'])
})

test('a file that has gone is restored from the backup', () => {
  saveAs('Ann')
  rmSync(file)
  const stored = open()
  expect([nameIn(stored), kinds(stored)]).toEqual(['Ann', ['restored']])
})

test('a damaged backup beside a good file is set aside, and made again', () => {
  saveAs('Ann')
  writeFileSync(backup, 'junk')
  open().close()
  expect(text(backup)).toBe(text(file))
  expect(text(join(folder, 'profile.backup.damaged-1.json'))).toBe('junk')
})

test('a backup is never made from data that would not load', () => {
  saveAs('Ann')
  const stored = open()
  stored.change((data) => (data.players[0].wallet.balance = NaN))
  stored.close()
  expect(nameIn(open())).toBe('Ann')
})

test('the backup follows a change within seconds', () => {
  rename(open(), 'Ann')
  vi.advanceTimersByTime(5000)
  expect(text(backup)).toBe(text(file))
})

test('a file from a newer version is left untouched, whatever is played', () => {
  saveAs('Ann')
  const [future, oldBackup] = ['{"version":99,"data":{"anything":true}}', text(backup)]
  writeFileSync(file, future)

  const stored = open()
  expect(stored.flush()).toBe(true)
  rename(stored, 'Bob')
  expect(stored.flush()).toBe(false)
  stored.dismissNotice()
  stored.close()
  expect([nameIn(stored), kinds(stored)]).toEqual(['Bob', ['newer']])
  expect([text(file), text(backup)]).toEqual([future, oldBackup])
})

test('a file that cannot be read is not replaced', () => {
  saveAs('Ann')
  rmSync(file)
  mkdirSync(file)
  const stored = open()
  rename(stored, 'Bob')
  stored.close()
  expect(kinds(stored)).toEqual(['unreadable'])
  expect(readdirSync(file)).toEqual([])
})

test('after a failed write, play goes on from memory until a retry succeeds', async () => {
  const listener = vi.fn()
  const stored = open(listener)
  mkdirSync(file)
  rename(stored, 'Ann')
  rename(stored, 'Bob')
  stored.dismissNotice()
  await vi.advanceTimersByTimeAsync(10_000)
  expect([nameIn(stored), kinds(stored), listener.mock.calls.length]).toEqual(['Bob', ['unsaved'], 1])

  rmSync(file, { recursive: true })
  await vi.advanceTimersByTimeAsync(10_000)
  expect([nameIn(open()), kinds(stored), listener.mock.calls.length]).toEqual(['Bob', [], 2])
})

test.each([
  ['the next change', (stored) => rename(stored, 'Ann')],
  ['closing', (stored) => stored.close()],
])('a folder that is deleted while in use comes back with %s', (_name, act) => {
  saveAs('Ann')
  const stored = open()
  rename(stored, 'Ann')
  rmSync(folder, { recursive: true })
  act(stored)
  expect([nameIn(open()), kinds(stored)]).toEqual(['Ann', []])
})

test('no timer is left once the backup has been made', () => {
  rename(open(), 'Ann')
  vi.runOnlyPendingTimers()
  expect(vi.getTimerCount()).toBe(0)
})

test('what a killed write left behind is removed', () => {
  const leftover = join(folder, '.profile.json.draft-1234.tmp-1234567890abcdef')
  writeFileSync(leftover, '{')
  saveAs('Ann')
  expect(existsSync(leftover)).toBe(false)
})

test('a copy is kept on request, in a folder of its own', () => {
  saveAs('Ann')
  open().keepCopy('reset')
  const [copy] = readdirSync(join(folder, 'backups'))
  expect(text(join(folder, 'backups', copy))).toBe(text(file))
})

test('one bad setting falls back alone', () => {
  const data = { language: 'ru', speed: 'warp', volume: 0.25, window: { width: null } }
  writeFileSync(join(folder, 'settings.json'), JSON.stringify({ version: 1, data }))
  const stored = new StoredFile(folder, settingsFormat('en'), () => {})
  expect(stored.data).toMatchObject({
    language: 'ru',
    speed: 'normal',
    volume: 0.25,
    window: { width: 1280 },
  })
  expect(kinds(stored)).toEqual([])
})
