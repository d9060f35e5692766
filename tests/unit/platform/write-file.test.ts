import { execFile, execFileSync } from 'node:child_process'
import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import * as z from 'zod'
import { StoredFile } from '../../../src/main/platform/storage/stored-file'
import { writeFileSafely, writeFileSafelyAsync } from '../../../src/main/platform/storage/write-file'
import { scratchFile, scratchFolder } from '../../cli/parlour'
import { CANNOT_MOUNT, SmallDisk, WHY_NOT } from '../../small-disk'

vi.mock('node:fs', async (original) => {
  const real = await original()
  return { ...real, renameSync: vi.fn(real.renameSync), fsyncSync: vi.fn(real.fsyncSync) }
})
vi.mock('node:timers/promises', () => ({ setTimeout: async (ms) => void (clock.now += ms) }))

const clock = vi.hoisted(() => ({ now: 0 }))
const text = (path) => fs.readFileSync(path, 'utf8')
const beside = (path) => fs.readdirSync(dirname(path)).sort()
const MOVES = { name: 'profile', schema: z.object({ moves: z.number() }), fresh: () => ({ moves: 0 }) }
const ON_WINDOWS = process.platform === 'win32'

/** Refuses every rename for so long, on a clock that moves only while the writer sleeps. */
function lockFor(ms) {
  clock.now = 0
  vi.spyOn(Atomics, 'wait').mockImplementation((_array, _index, _value, pause) => void (clock.now += pause))
  const rename = fs.renameSync.getMockImplementation()
  fs.renameSync.mockImplementation((from, to) => {
    if (clock.now < ms) throw Object.assign(new Error('locked'), { code: 'EPERM' })
    rename(from, to)
  })
}

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
  fs.renameSync.mockReset()
  fs.fsyncSync.mockReset()
})

describe.each([
  ['at once', async (path, text) => writeFileSafely(path, text)],
  ['in parts', (path, text) => writeFileSafelyAsync(path, [text.slice(0, 2), text.slice(2)])],
])('a file that is written %s', (_name, write) => {
  test('is made, then replaced, with nothing left beside it', async () => {
    const path = join(scratchFolder(), 'out')
    await write(path, 'a longer text')
    await write(path, 'Нил')
    expect([text(path), beside(path)]).toEqual(['Нил', ['out']])
  })

  test('may have the longest name there is', async () => {
    const path = join(scratchFolder(), `${'я'.repeat(127)}x`)
    await write(path, 'new')
    expect(text(path)).toBe('new')
  })

  test.for([0, 24_576])('stays whole on a disk with %i bytes left', async (leaving, { skip }) => {
    skip(CANNOT_MOUNT, WHY_NOT)
    const disk = new SmallDisk(1)
    onTestFinished(() => disk.unmount())
    const path = join(disk.root, 'out')
    await write(path, 'old')
    disk.fill({ leaving })
    await expect(write(path, 'x'.repeat(50_000))).rejects.toThrow('ENOSPC')
    expect([text(path), beside(path)]).toEqual(['old', ['ballast', 'out']])
  })

  test.skipIf(ON_WINDOWS)('keeps its mode, and a link to it stays a link', async () => {
    const [path, link] = [scratchFile('out', 'old'), join(scratchFolder(), 'link')]
    fs.chmodSync(path, 0o760)
    fs.symlinkSync(path, link)
    await write(link, 'new')
    expect([text(path), fs.statSync(path).mode & 0o777, fs.readlinkSync(link)]).toEqual(['new', 0o760, path])
  })

  test.skipIf(ON_WINDOWS)('is made where a link leads, and a circle of links is refused', async () => {
    const [link, circle] = ['link', 'circle'].map((name) => join(scratchFolder(), name))
    fs.symlinkSync('out', link)
    fs.symlinkSync('circle', circle)
    await write(link, 'new')
    expect([text(link), beside(link)]).toEqual(['new', ['link', 'out']])
    await expect(write(circle, 'new')).rejects.toThrow('ELOOP')
  })

  test('is refused if it is read-only, or a folder', async () => {
    const path = scratchFile('out', 'old')
    fs.chmodSync(path, 0o444)
    await expect(write(path, 'new')).rejects.toThrow()
    await expect(write(dirname(path), 'new')).rejects.toThrow()
    expect([text(path), beside(path)]).toEqual(['old', ['out']])
  })

  test.skipIf(ON_WINDOWS)('is not replaced if it is a pipe', async () => {
    const path = join(scratchFolder(), 'pipe')
    execFileSync('mkfifo', [path])
    const reading = promisify(execFile)('cat', [path])
    await write(path, 'through')
    expect([(await reading).stdout, fs.statSync(path).isFIFO()]).toEqual(['through', true])
  })

  test.skipIf(ON_WINDOWS)(
    'is added to if it is named by its descriptor, as in /dev/stdout >> log',
    async () => {
      const path = scratchFile('log', 'old ')
      const descriptor = fs.openSync(path, 'a')
      await write(`/dev/fd/${descriptor}`, 'new ')
      fs.writeSync(descriptor, 'last')
      fs.closeSync(descriptor)
      expect(text(path)).toBe('old new last')
    },
  )

  test('waits for a scanner to let go, and gives up on a lock that lasts', async () => {
    const path = scratchFile('out', 'old')
    lockFor(400)
    await write(path, 'new')
    fs.renameSync.mockReset()
    lockFor(Infinity)
    await expect(write(path, 'newer')).rejects.toThrow('locked')
    expect([text(path), beside(path)]).toEqual(['new', ['out']])
  })
})

test('other work goes on between the parts, and a failure among them leaves the old file', async () => {
  const path = scratchFile('out', 'old')
  function* parts() {
    let otherWorkRan = false
    setImmediate(() => (otherWorkRan = true))
    for (let part = 0; part < 10_000 && !otherWorkRan; part++) yield 'x'
    if (otherWorkRan) throw new Error('no more parts')
  }
  await expect(writeFileSafelyAsync(path, parts())).rejects.toThrow('no more parts')
  expect([text(path), beside(path)]).toEqual(['old', ['out']])
})

test.skipIf(ON_WINDOWS).each([
  ['a move', (folder) => new StoredFile(folder, MOVES, () => {}).change((data) => data.moves++)],
  ['a file', (folder) => writeFileSafely(join(folder, 'profile.json'), 'new')],
  ['an export', (folder) => writeFileSafelyAsync(join(folder, 'profile.json'), 'new')],
])('%s is renamed, and then its folder is flushed', async (_name, write) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const folder = scratchFolder()
  const flushed = []
  fs.fsyncSync.mockImplementation((file) => flushed.push([fs.fstatSync(file).ino, fs.readdirSync(folder)]))
  await write(folder)
  expect(flushed.at(-1)).toEqual([fs.statSync(folder).ino, ['profile.json']])
})

test('a move waits for a scanner, but the retries of a lasting lock never hold the process up', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const stored = new StoredFile(scratchFolder(), MOVES, () => {})
  lockFor(400)
  stored.change((data) => data.moves++)
  expect(stored.notices).toEqual([])
  vi.runAllTimers()

  fs.renameSync.mockReset()
  lockFor(Infinity)
  stored.change((data) => data.moves++)
  const slept = clock.now
  stored.change((data) => data.moves++)
  vi.advanceTimersByTime(60_000)
  expect([stored.notices[0].kind, clock.now]).toEqual(['unsaved', slept])
})

// As with a Windows ACL, the folder's mode allows writing, and the system answers EPERM.
test.for([
  ['new files', 'i'],
  ['renaming and removing', 'a'],
])('retries in a folder that denies %s do not wait, and take no room', ([, attribute], { skip }) => {
  skip(CANNOT_MOUNT, WHY_NOT)
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const disk = new SmallDisk(1)
  onTestFinished(() => disk.unmount())
  const stored = new StoredFile(disk.root, MOVES, () => {})
  execFileSync('chattr', [`+${attribute}`, disk.root])
  const sleep = vi.spyOn(Atomics, 'wait').mockImplementation(() => {})
  stored.change((data) => data.moves++)
  sleep.mockClear()

  // A busy-wait reads the clock at every turn.
  const readClock = vi.spyOn(Date, 'now')
  vi.advanceTimersByTime(6000)
  expect([stored.notices[0].kind, sleep.mock.calls.length]).toEqual(['unsaved', 0])
  expect(readClock.mock.calls.length).toBeLessThan(10)
  expect(fs.readdirSync(disk.root).filter((name) => text(join(disk.root, name)))).toEqual([])

  execFileSync('chattr', [`-${attribute}`, disk.root])
  vi.advanceTimersByTime(3000)
  expect([stored.notices, new StoredFile(disk.root, MOVES, () => {}).data]).toEqual([[], { moves: 1 }])
})
