import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, test, vi } from 'vitest'
import * as z from 'zod'
import { StoredFile } from '../../../src/main/platform/storage/stored-file'
import { CANNOT_MOUNT, SmallDisk, WHY_NOT } from '../../small-disk'

const format = {
  name: 'profile',
  schema: z.object({ text: z.string() }),
  fresh: () => ({ text: '' }),
}
const [OLD, NEW] = ['a', 'b'].map((letter) => letter.repeat(50_000))

let disk, file
const open = () => new StoredFile(disk.root, format, () => {})
const put = (stored, text) => stored.change((data) => (data.text = text))
const state = (stored) => [stored.data.text[0], stored.notices.map(({ kind }) => kind)]

beforeEach(({ skip }) => {
  skip(CANNOT_MOUNT, WHY_NOT)
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
  disk = new SmallDisk(1)
  file = join(disk.root, 'profile.json')
  const stored = open()
  put(stored, OLD)
  stored.close()
  return () => {
    vi.useRealTimers()
    disk.unmount()
  }
})

test.each([
  ['a full disk', () => disk.fill(), () => disk.free()],
  ['a disk with room for half the file', () => disk.fill({ leaving: 24_576 }), () => disk.free()],
  ['a read-only disk', () => disk.setReadOnly(true), () => disk.setReadOnly(false)],
  ['a locked file', () => disk.setLocked(file, true), () => disk.setLocked(file, false)],
])('%s harms no file, and the change is saved once the fault ends', (_name, startFault, endFault) => {
  const good = readFileSync(file, 'utf8')
  startFault()
  const stored = open()
  put(stored, NEW)
  vi.advanceTimersByTime(7000)
  expect([state(stored), stored.flush()]).toEqual([['b', ['unsaved']], false])
  const left = readdirSync(disk.root).filter((name) => name.startsWith('profile'))
  expect(left.map((name) => readFileSync(join(disk.root, name), 'utf8') === good)).toEqual([true, true])

  endFault()
  vi.advanceTimersByTime(7000)
  expect([state(stored), state(open())]).toEqual([
    ['b', []],
    ['b', []],
  ])
})

test('a damaged file on a read-only disk is left as it is, and play goes on from the backup', () => {
  writeFileSync(file, 'junk')
  disk.setReadOnly(true)
  expect(state(open())).toEqual(['a', ['unreadable']])
})

test('a damaged file on a full disk is restored from the backup, which outlasts the failed writes', () => {
  writeFileSync(file, 'junk')
  disk.fill({ leaving: 4096 })
  const stored = open()
  stored.close()
  expect([state(stored), state(open())[0]]).toEqual([['a', ['restored', 'unsaved']], 'a'])
})

test('no copy is kept on a full disk, and the caller is told', () => {
  disk.fill({ leaving: 4096 })
  expect(() => open().keepCopy('reset')).toThrow('not-saved')
  expect(readdirSync(join(disk.root, 'backups'))).toEqual([])
})
