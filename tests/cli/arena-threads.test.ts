import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { expect, onTestFinished, test, vi } from 'vitest'
import { checkBot } from '../../src/main/arena/check-bot'
import { startContest } from '../../src/main/arena/contest/run-contest'
import { builtInEntry, scriptEntry } from '../../src/main/arena/entries/entry'
import { seatScript } from '../../src/main/arena/script-seat'
import { duel } from '../../src/main/duel/engine/rules'
import { newSeries, withGame } from '../../src/main/table/engine/series'
import { AS_TERMINAL, BIN, FAKE_CPU_CLOCK, scratchFile } from './parlour'

// The jobs that the window calls, on the worker that the build made.
const ROOT = join(import.meta.dirname, '../..')
const exits = []
const clockRuns = new Int32Array(new SharedArrayBuffer(4))
vi.mock('../../src/main/arena/spawn', () => ({
  spawnArenaWorker() {
    const files = readdirSync(join(ROOT, 'out/main')).map((file) => join(ROOT, 'out/main', file))
    // Each feature builds a worker of the same name, and only the arena's loads WebAssembly.
    const worker = new Worker(
      files.find((file) => /worker-.*\.js$/.test(file) && readFileSync(file, 'utf8').includes('.wasm')),
      { execArgv: FAKE_CPU_CLOCK, workerData: { clockRuns } },
    )
    exits.push(once(worker, 'exit'))
    return worker
  },
}))

const script = (source) => ({ name: 'bot', source, typescript: false })
const lowest = script('export const move = ({ hand }) => hand[0]')

test('checkBot gives the error with its line, or none', async () => {
  expect(await checkBot('duel', lowest)).toBeNull()
  expect(await checkBot('duel', script('\n\n)'))).toMatchObject({ cause: 'syntax', line: 3 })
})

const entry = ({ source }) => scriptEntry('bot', 'bot.js', source)
const settings = (kind, games) => ({ game: 'duel', kind, games, fairDeals: false, seed: 1 })

test('a contest with fewer than two bots that load names every one that does not', async () => {
  const entries = [entry(script('(')), builtInEntry('easy'), entry(script(''))]
  expect(await startContest(settings('tournament', 1), entries, null)).toMatchObject({
    ok: false,
    rejected: [{ error: { cause: 'syntax' } }, { error: { cause: 'no-move' } }],
  })
})

test('progress ends with the final score', async () => {
  const onProgress = vi.fn()
  const { contest } = await startContest(
    settings('match', 100),
    [builtInEntry('hard'), entry(lowest)],
    null,
    { onProgress },
  )
  const [{ wins, draws, losses }] = contest.matches
  expect(onProgress.mock.lastCall[0]).toMatchObject({
    fraction: 1,
    scores: [
      { wins, draws, losses },
      { wins: losses, draws, losses: wins },
    ],
  })
})

test('cancelling ends every worker', async () => {
  const cancel = new AbortController()
  const controls = { signal: cancel.signal, onProgress: () => cancel.abort('enough') }
  const running = startContest(settings('tournament', 1e9), Array(3).fill(entry(lowest)), null, controls)
  await expect(running).rejects.toBe('enough')
  await Promise.all(exits)
})

test('a script at the table answers, faults, restarts and leaves', async () => {
  const source = `let asked = 0
    export function move({ hand }) {
      if (++asked === 2) 'a'.repeat(4e6).indexOf('a'.repeat(2e6) + 'b')
      return hand[asked]
    }
    export const onResult = ({ outcome, score }) => console.log(outcome, score.losses, asked)`
  const { seat } = await seatScript({ game: 'duel', script: script(source), seat: 1, seed: 1 })
  onTestFinished(seat.stop)
  const view = duel.view(duel.start(null, 1), 1)

  expect(await seat.move(view, 1)).toEqual({ move: 1 })
  // The one hang that is timed by a real clock. Only the watchdog can end it.
  clockRuns[0] = 1
  const hung = await seat.move(view, 1).finally(() => (clockRuns[0] = 0))
  expect(hung).toMatchObject({ fault: { cause: 'time', game: 1 } })
  const told = seat.onResult({ winner: 0, points: [0, 0] }, withGame(newSeries(1), 0))
  expect(await Promise.all([told, seat.move(view, 2)])).toEqual([null, { move: 1 }])
  expect(await seat.record()).toMatchObject({
    log: { lines: [{ game: 1, text: 'loss 1 0' }] },
    faults: [{ cause: 'time' }],
    thinking: { requests: 4 },
  })

  seat.stop()
  await expect(seat.move(view, 2)).rejects.toThrow('left the table')
})

test('a script that does not load gets no seat', async () => {
  const seated = await seatScript({ game: 'duel', script: script(''), seat: 0, seed: 1 })
  expect(seated).toMatchObject({ ok: false, error: { cause: 'no-move' } })
  await Promise.all(exits)
})

test.skipIf(process.platform === 'win32')(
  'a match that is suspended for a while gives no bot a fault',
  { tags: 'slow' },
  async () => {
    // Its moves take two seconds in all, which leaves time to suspend the match.
    const bot = scratchFile(
      'bot.js',
      `let games = 0
    export function move({ hand }) {
      for (const end = Date.now() + 2; Date.now() < end; );
      return hand[0]
    }
    export const onResult = () => console.log(++games)`,
    )
    const args = ['match', 'duel', bot, 'easy', '--games', '80', '--json', '--log']
    const child = spawn(process.execPath, [...FAKE_CPU_CLOCK, ...AS_TERMINAL, BIN, ...args])
    onTestFinished(() => child.kill('SIGKILL'))
    const output = text(child.stdout)
    let percent = 0
    child.stderr.on('data', (bar) => {
      percent = Number([...String(bar).matchAll(/(\d+)%/g)].at(-1)?.[1] ?? percent)
      if (percent > 0 && !child.killed) child.kill('SIGSTOP')
    })
    await vi.waitUntil(() => child.killed, { timeout: 60_000 })
    // Longer than the watchdog waits.
    await sleep(1200)
    expect(percent, 'the progress of the suspended match').toBeLessThan(100)
    expect(child.exitCode).toBeNull()
    child.kill('SIGCONT')
    const { games, faults, bots } = JSON.parse(await output)
    expect([games, faults, bots[0].log.lines.at(-1).text]).toEqual([80, [0, 0], '80'])
  },
)
