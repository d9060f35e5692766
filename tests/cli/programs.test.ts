import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { describe, expect, onTestFinished, test } from 'vitest'
import { Thread } from '../../src/main/platform/threads/thread'
import { isRunning, LEAVE_PIDS, pidsOf, python } from '../programs'
import { BIN } from './parlour'

const PATIENTLY = { timeout: 60_000 }

/** It says when it is playing, starts a child, and goes on after the end of its input. */
const stubborn = () =>
  python({
    top: `${LEAVE_PIDS}; import atexit; atexit.register(time.sleep, 600); signal.signal(signal.SIGTERM, signal.SIG_IGN)`,
    move: 'moves == 5 and open("playing", "w").close(); say("stand")',
  })

const untilPlaying = (bot) =>
  expect.poll(() => existsSync(join(dirname(bot.path), 'playing')), PATIENTLY).toBe(true)

async function expectAllGone(bot) {
  expect(pidsOf(bot)).not.toEqual([])
  await expect.poll(() => pidsOf(bot).filter(isRunning), PATIENTLY).toEqual([])
}

/** In a process group of its own, which a test signals as a terminal would. */
async function endlessMatch(bot) {
  const args = [BIN, 'match', 'blackjack', bot.path, 'medium', '--allow-programs', '--games', '1e9', '--json']
  const child = spawn(process.execPath, args, { detached: true })
  onTestFinished(() => child.kill('SIGKILL'))
  const ended = Promise.all([text(child.stdout), once(child, 'exit')])
  await untilPlaying(bot)
  return { signal: (name) => process.kill(-child.pid, name), ended }
}

describe.runIf(process.platform === 'linux')('a program in a match', () => {
  test('has no fault from Ctrl+Z or Ctrl+C, and ends with the match', async () => {
    const bot = stubborn()
    const { signal, ended } = await endlessMatch(bot)
    signal('SIGSTOP')
    await sleep(1200)
    signal('SIGCONT')
    await sleep(100)
    signal('SIGINT')
    const [stdout, [status]] = await ended
    expect([status, JSON.parse(stdout).faults]).toEqual([130, [0, 0]])
    await expectAllGone(bot)
  })

  test('ends when Parlour is killed', async () => {
    const bot = stubborn()
    const { signal } = await endlessMatch(bot)
    signal('SIGKILL')
    await expectAllGone(bot)
  })

  test('ends when its thread is terminated', async () => {
    const built = join(dirname(BIN), '../out/main')
    const file = readdirSync(built).find(
      (name) =>
        /^worker-.*\.js$/.test(name) && readFileSync(join(built, name), 'utf8').includes('arenaTasks'),
    )
    const thread = new Thread(() => new Worker(join(built, file)))
    const bot = stubborn()
    const contestants = [bot, { builtIn: 'medium' }]
    const match = thread.call('play', {
      game: 'blackjack',
      contestants,
      games: 1e9,
      fairDeals: true,
      seed: 1,
    })
    await untilPlaying(bot)
    thread.stop()
    await expect(match).rejects.toThrow('stopped')
    await expectAllGone(bot)
  })
})
