import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { Worker } from 'node:worker_threads'
import type { ThinkingTimes } from '../../src/shared/arena/types'
import { sum } from '../../src/shared/platform/collections'
import type { Figure, Suite } from '../figure'

const BIN = join(import.meta.dirname, '../../bin/parlour.js')
/** A CPU clock that moves in steps of 15.6 ms, as on Windows. */
const COARSE_CLOCK = join(import.meta.dirname, '../coarse-clock.cjs')
const PRINT_PEAK_MEMORY = `data:text/javascript,import { isMainThread } from 'node:worker_threads'
  ;if (isMainThread) process.on('exit', () => console.error(process.resourceUsage().maxRSS))`

/** Counting, unlike watching `Date`, takes the same CPU time on a busy computer. The fastest trial calibrates it. */
const worksFor = (ms: number): string => `
  function work(steps) { let sum = 0; for (let step = 0; step < steps; step++) sum += step % 7; return sum }
  let perMs = 0
  for (let trial = 0; trial < 40; trial++) {
    for (const tick = Date.now(); Date.now() === tick; );
    let steps = 0
    for (const tick = Date.now(); Date.now() === tick; steps += 500) work(500)
    perMs = Math.max(perMs, steps)
  }
  export function move() { work(${ms} * perMs); return 'stand' }`

const BOTS = {
  'trivial.js': "export const move = ({ points }) => (points < 17 ? 'hit' : 'stand')",
  'listens.js': `let wins = 0
    export const move = ({ points }) => (points < 17 ? 'hit' : 'stand')
    export function onResult({ outcome }) { if (outcome === 'win') wins++ }`,
  'duellist.js': 'export const move = ({ hand }) => hand[Math.floor(Math.random() * hand.length)]',
  'crashes.js': 'const table = Array(1e5).fill(0)\nexport function move() { throw new Error(table.length) }',
  // Its first request is the first work that it does, so it measures QuickJS just after the warm-up.
  'steady.js': `export function move() {
    for (let step = 0, sum = 0; step < 20000; step++) sum += Math.abs(step)
    return 'stand'
  }`,
  'large-heap.js': `const cells = Array.from({ length: 200000 }, (_, index) => ({ points: index % 32 }))
    const recent = []
    export function move({ hand, points }) {
      const size = (count) => (count < hand.length ? size(count + 1) : count)
      return cells[32 * size(0) + points].points < 17 ? 'hit' : 'stand'
    }
    export function onResult(result) { recent[result.score.wins % 20000] = result }`,
  '3ms.js': worksFor(3),
  '15ms.js': worksFor(15),
}

interface Match {
  games: number
  faults: [number, number]
  bots: { thinking: ThinkingTimes }[]
}

type Run = (command: string) => Promise<{ result: Match & { matches: Match[] }; seconds: number; mb: number }>

function runnerIn(cwd: string, nodeArgs: string[] = []): Run {
  return async (command) => {
    const args = [
      ...nodeArgs,
      '--import',
      PRINT_PEAK_MEMORY,
      BIN,
      ...command.split(' '),
      '--seed',
      '1',
      '--json',
      '--times',
    ]
    const start = performance.now()
    const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { cwd, maxBuffer: 2 ** 28 })
    return {
      result: JSON.parse(stdout),
      seconds: (performance.now() - start) / 1000,
      mb: Number(stderr) / 1024,
    }
  }
}

async function* speed(run: Run): AsyncIterable<Figure> {
  const { seconds } = await run('match blackjack trivial.js medium --games 1')
  yield { name: 'a match of one game with a script, start to end', value: seconds * 1000, unit: 'ms' }
  const matches = [
    ['two scripts, blackjack, both with onResult', 'blackjack listens.js listens.js --games 1e5', 5000],
    ['two scripts, duel', 'duel duellist.js duellist.js --games 3000', undefined],
    ['Hard v Medium, blackjack', 'blackjack hard medium --games 2e6', 500_000],
    ['Hard v Medium, duel', 'duel hard medium --games 5e5', 100_000],
  ] as const
  for (const [name, args, atLeast] of matches) {
    const { result, seconds } = await run(`match ${args}`)
    yield { name: `${name}, start-up included`, value: result.games / seconds, unit: 'games/s', atLeast }
  }
}

async function* faults(run: Run, setting: string, games: Record<string, number>): AsyncIterable<Figure> {
  for (const [bot, count] of Object.entries(games)) {
    const { result } = await run(`match blackjack ${bot} easy --games ${count}`)
    const name = `${setting}: ${bot}, faults in ${result.bots[0].thinking.requests} requests`
    yield { name, value: result.faults[0], unit: 'faults', atMost: 0 }
  }
  const { result } = await run('match blackjack 15ms.js easy')
  const value = (100 * result.faults[0]) / result.bots[0].thinking.requests
  yield { name: `${setting}: 15ms.js, requests that fault`, value, unit: '%', atLeast: 100 }
}

async function* fairness(run: Run, runOnCoarseClock: Run): AsyncIterable<Figure> {
  const busyThreads = Array.from(
    { length: availableParallelism() },
    () => new Worker('for (;;);', { eval: true }),
  )
  try {
    yield* faults(run, 'busy cores', { 'trivial.js': 5e6, 'large-heap.js': 1e6, '3ms.js': 2000 })
    yield* faults(runOnCoarseClock, 'coarse clock', { 'large-heap.js': 200_000, '3ms.js': 2000 })
    const meanOver = async (games: number): Promise<number> =>
      (await run(`match blackjack steady.js easy --games ${games}`)).result.bots[0].thinking.meanMs
    const firstToUsualRatio = (await meanOver(3)) / (await meanOver(300))
    yield {
      name: 'busy cores: charge of the first requests over the usual',
      value: firstToUsualRatio,
      unit: '×',
      atMost: 1.5,
    }
  } finally {
    await Promise.all(busyThreads.map((thread) => thread.terminate()))
  }
}

async function* memory(run: Run): AsyncIterable<Figure> {
  const games = (count: number): ReturnType<Run> => run(`match blackjack listens.js medium --games ${count}`)
  const restarts = (bots: number): ReturnType<Run> =>
    run(`tournament blackjack ${Array(bots).fill('crashes.js').join(' ')} --workers 1`)
  const faultsIn = (matches: Match[]): number => sum(matches.flatMap((match) => match.faults))

  const [short, long] = [await games(100_000), await games(1_000_000)]
  yield { name: 'peak memory over 100,000 games', value: short.mb, unit: 'MB' }
  yield { name: 'peak memory over 1,000,000 games', value: long.mb, unit: 'MB', atMost: short.mb * 1.25 }
  const [few, many] = [await restarts(5), await restarts(11)]
  yield { name: `peak memory over ${faultsIn(few.result.matches)} restarts`, value: few.mb, unit: 'MB' }
  const name = `peak memory over ${faultsIn(many.result.matches)} restarts`
  yield { name, value: many.mb, unit: 'MB', atMost: few.mb * 1.25 }
}

export const measure: Suite = async function* () {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'))
  try {
    for (const [name, source] of Object.entries(BOTS)) writeFileSync(join(folder, name), source)
    const run = runnerIn(folder)
    yield* speed(run)
    yield* fairness(run, runnerIn(folder, ['--require', COARSE_CLOCK]))
    yield* memory(run)
  } finally {
    rmSync(folder, { recursive: true })
  }
}
