import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import * as z from 'zod'
import { folderLock } from '../../../src/main/platform/storage/folder-lock'
import { encode } from '../../../src/main/platform/storage/format'
import { StoredFile } from '../../../src/main/platform/storage/stored-file'
import { scratchFolder } from '../../cli/parlour'

vi.mock('../../../src/main/platform/storage/folder-lock', () => ({ folderLock: vi.fn(() => 'held') }))

const format = { name: 'profile', schema: z.object({ word: z.string() }), fresh: () => ({ word: 'fresh' }) }

let folder, file, backup
const open = (onNotice = () => {}) => new StoredFile(folder, format, onNotice)
const put = (stored, word) => stored.change((data) => (data.word = word))
const holding = (word) => encode({ word })
const text = (path) => readFileSync(path, 'utf8')
const kinds = (stored) => stored.notices.map(({ kind }) => kind)
const kept = (stored) => stored.notices.map(({ kind, path }) => [kind, text(path)])

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
  folder = scratchFolder()
  file = join(folder, 'profile.json')
  backup = join(folder, 'profile.backup.json')
  for (const path of [file, backup]) writeFileSync(path, holding('old'))
})
afterEach(() => {
  vi.useRealTimers()
  folderLock.mockReset()
})

describe.each([
  ['other data', holding('odd')],
  ['a newer version', '{"version":99,"data":{}}'],
  ['half a file', '{"version":'],
])('when another program puts in %s', (_name, theirs) => {
  test('the next save keeps that, and says where until it is dismissed', async () => {
    const onNotice = vi.fn()
    const stored = open(onNotice)
    writeFileSync(file, theirs)
    put(stored, 'one')
    put(stored, 'two')
    await vi.runAllTimersAsync()
    expect([text(file), kept(stored), onNotice.mock.calls.length]).toEqual([
      holding('two'),
      [['replaced', theirs]],
      1,
    ])
    expect(open().notices).toEqual(stored.notices)
    stored.dismissNotice()
    expect([kinds(stored), kinds(open())]).toEqual([[], []])
  })

  test('quitting leaves it in place, and the next start says where the data of this run are', () => {
    const stored = open()
    put(stored, 'mine')
    writeFileSync(file, theirs)
    stored.close()
    stored.close()
    expect([text(file), text(backup)]).toEqual([theirs, holding('mine')])
    expect(kept(open())).toContainEqual(['superseded', holding('mine')])
    expect(readdirSync(folder).filter((name) => name.includes('kept'))).toHaveLength(1)
  })
})

test('each replacement is kept in a file of its own', () => {
  const stored = open()
  for (const theirs of ['one', 'two']) {
    writeFileSync(file, theirs)
    put(stored, 'mine')
  }
  expect([1, 2].map((copy) => text(join(folder, `profile.kept-${copy}.json`)))).toEqual(['one', 'two'])
})

test('a file that is put back unchanged is no conflict, even with bytes that are not UTF-8', () => {
  writeFileSync(file, holding('café'), 'latin1')
  const stored = open()
  copyFileSync(file, `${file}.synced`)
  renameSync(`${file}.synced`, file)
  put(stored, 'mine')
  expect(kinds(stored)).toEqual([])
})

test('a backup that a newer version puts in place while the app runs is left alone', () => {
  const stored = open()
  vi.runAllTimers()
  writeFileSync(backup, '{"version":99}')
  put(stored, 'mine')
  stored.close()
  expect(text(backup)).toBe('{"version":99}')
})

test('of two windows on a folder that could not be locked, the one without the lock saves apart', () => {
  folderLock.mockReturnValue('unavailable')
  const [first, second] = [open(), open()]
  put(first, 'first')
  put(second, 'second')
  expect([kinds(first), kinds(second), text(file)]).toEqual([['unsaved'], ['unsaved'], holding('old')])

  folderLock.mockReturnValue('held')
  first.close()
  folderLock.mockReturnValue('held-elsewhere')
  expect(second.flush()).toBe(true)
  put(second, 'second again')
  second.close()
  expect([text(file), text(backup)]).toEqual([holding('first'), holding('first')])
  expect(kept(second)).toEqual([['second-window', holding('second again')]])
  expect(readdirSync(folder).filter((name) => name.includes('kept'))).toHaveLength(1)
})

describe('a file that cannot be read at the start', () => {
  function openUnreadable() {
    rmSync(file)
    mkdirSync(file)
    const stored = open()
    stored.onReload = vi.fn()
    vi.advanceTimersByTime(10_000)
    expect([stored.data.word, kinds(stored)]).toEqual(['old', ['unreadable']])
    return stored
  }

  function makeReadable(contents) {
    rmSync(file, { recursive: true })
    writeFileSync(file, contents)
  }

  test('is loaded once it can be read, if nothing was played', async () => {
    const stored = openUnreadable()
    makeReadable(holding('latest'))
    await vi.runAllTimersAsync()
    expect([stored.data.word, kinds(stored), stored.onReload.mock.calls.length]).toEqual(['latest', [], 1])
    put(stored, 'next')
    expect([text(file), kinds(stored)]).toEqual([holding('next'), []])
  })

  test.each([
    ['a retry', () => vi.runAllTimers()],
    ['quitting', (stored) => stored.close()],
  ])('is kept by %s, and what was played meanwhile is saved', (_name, act) => {
    const stored = openUnreadable()
    put(stored, 'played')
    makeReadable(holding('latest'))
    act(stored)
    expect([text(file), kept(stored)]).toEqual([holding('played'), [['opened-late', holding('latest')]]])
  })

  test('needs no keeping if it is the same as the backup that play went on from', () => {
    const stored = openUnreadable()
    put(stored, 'played')
    makeReadable(holding('old'))
    vi.runAllTimers()
    expect([text(file), kinds(stored)]).toEqual([holding('played'), []])
  })

  test('is kept at the first change, if it has no `onReload`', () => {
    const stored = openUnreadable()
    stored.onReload = undefined
    makeReadable(holding('latest'))
    vi.runAllTimers()
    expect(text(file)).toBe(holding('latest'))
    put(stored, 'played')
    expect(kept(stored)).toEqual([['opened-late', holding('latest')]])
  })

  test('is left alone if it proves to be from a newer version', () => {
    const stored = openUnreadable()
    put(stored, 'played')
    makeReadable('{"version":99}')
    vi.runAllTimers()
    expect([kept(stored), stored.flush()]).toEqual([[['newer', '{"version":99}']], false])
  })
})

describe('a file of an older format', () => {
  const older = '{"version":1,"data":{"word":"old"}}'
  const copies = () => readdirSync(join(folder, 'backups')).map((name) => text(join(folder, 'backups', name)))

  test.each([
    ['the file', () => writeFileSync(file, older)],
    ['the backup of a lost file', () => [rmSync(file), writeFileSync(backup, older)]],
  ])('is kept once, as it was, when it is %s', (_name, prepare) => {
    prepare()
    for (let run = 0; run < 2; run++) {
      const stored = open()
      put(stored, 'one')
      put(stored, 'two')
      stored.close()
    }
    expect([text(file), copies()]).toEqual([holding('two'), [older]])
  })

  test('is not rewritten until it has been kept', () => {
    writeFileSync(file, older)
    writeFileSync(join(folder, 'backups'), 'in the way')
    const stored = open()
    put(stored, 'new')
    expect([text(file), kinds(stored)]).toEqual([older, ['unsaved']])
    rmSync(join(folder, 'backups'))
    vi.runAllTimers()
    expect([text(file), copies()]).toEqual([holding('new'), [older]])
  })
})
