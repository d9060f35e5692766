import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, existsSync, openSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, onTestFinished, test } from 'vitest'
import { DEFAULT_MACHINE } from '../../src/shared/slots/default-machine'
import { CANNOT_MOUNT, SmallDisk } from '../small-disk'
import { BIN, parlour, scratchFile } from './parlour'

const COMMANDS = [
  '--version',
  '--help',
  'help slots',
  'slots odds --help',
  'slots odds --json',
  'slots odds --csv',
  'slots balance',
  'slots simulate --spins 1',
  'duel solve --cards 2',
  'duel value --attacker 1 --defender 2',
  'match duel easy easy --games 1',
  'tournament duel easy easy --games 1 --csv',
]
const DISK_FULL = { status: 1, stderr: 'error: cannot write the output: the disk is full\n' }

function runInto(path, line) {
  const file = openSync(path, 'w')
  const options = { stdio: ['ignore', file, 'pipe'], encoding: 'utf8' }
  const result = spawnSync(process.execPath, [BIN, ...line.split(' ')], options)
  closeSync(file)
  return result
}

test.skipIf(!existsSync('/dev/full')).each(COMMANDS)('%s says that it could not write', (line) => {
  expect(runInto('/dev/full', line)).toMatchObject(DISK_FULL)
})

test.each(COMMANDS)('%s ends quietly when its pipe is closed', async (line) => {
  const child = spawn(process.execPath, [BIN, ...line.split(' ')])
  child.stdout.destroy()
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')])
  expect([status, stderr]).toEqual([0, ''])
})

describe.skipIf(CANNOT_MOUNT)('on a nearly full disk', () => {
  function smallDisk() {
    const disk = new SmallDisk(1)
    onTestFinished(() => disk.unmount())
    return disk
  }

  test('output that is cut short is a failure', () => {
    const disk = smallDisk()
    const file = join(disk.root, 'odds.json')
    disk.fill({ leaving: 4096 })
    expect(runInto(file, 'slots odds --json')).toMatchObject(DISK_FULL)
    expect(statSync(file).size).toBe(4096)
  })

  test('a machine that cannot be replaced stays whole', () => {
    const disk = smallDisk()
    const file = join(disk.root, 'mine.json')
    writeFileSync(file, JSON.stringify(DEFAULT_MACHINE))
    disk.fill()
    expect(parlour(['slots', 'balance', '--rtp', '94%', '--machine', file, '--out', file])).toMatchObject({
      status: 1,
      stderr: `error: cannot write ${file}: the disk is full\n`,
    })
    expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(DEFAULT_MACHINE)
  })
})

describe("a user's text cannot send control codes to the terminal", () => {
  const name = 'a\x7f\x9b2J\u202e\u2028'
  const RAW = /[\x7f\x9b\u202e\u2028]/

  test.each(['--json', '--csv'])('under match %s', (format) => {
    const bot = scratchFile(`${name}.js`, 'export const move = ({ hand }) => hand[0]')
    const { stdout } = parlour(['match', 'duel', bot, 'easy', '--games', '1', format])
    expect(stdout).toContain('a\\u007f\\u009b2J\\u202e\\u2028.js')
    expect(stdout).not.toMatch(RAW)
  })

  test('in a machine, which still reads back the same', () => {
    const file = scratchFile('mine.json', JSON.stringify({ ...DEFAULT_MACHINE, name }))
    const { stdout } = parlour(['slots', 'balance', '--machine', file])
    expect(stdout).not.toMatch(RAW)
    expect(JSON.parse(stdout).name).toBe(name)
  })
})
