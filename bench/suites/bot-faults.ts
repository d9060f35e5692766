import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { sum } from '../../src/shared/platform/collections'
import { runnerIn, TRIVIAL_BOT, withBots, type Run } from '../contest-runner'
import { percentile, type Figure, type Suite } from '../figure'

/** A CPU clock that moves in steps of 15.6 ms, as on Windows. */
const COARSE_CLOCK = join(import.meta.dirname, '../coarse-clock.cjs')
const PROCESS_CLOCK = join(import.meta.dirname, '../process-clock.cjs')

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
  'trivial.js': TRIVIAL_BOT,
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
  'clears-cache.js': `const cache = new Map()
    ${TRIVIAL_BOT}
    export function onResult({ points }) {
      if (cache.set('game ' + cache.size, { points }).size === 120000) cache.clear()
    }`,
  'late-table.js': `let counts
    export function move({ points }) {
      counts ??= new Float64Array(3e6)
      return (counts[points]++, points < 17 ? 'hit' : 'stand')
    }`,
  'makes-cycles.js': `const cells = Array.from({ length: 200000 }, (_, index) => ({ index }))
    export function move({ points }) {
      const root = { children: [] }
      for (let child = 0; child < 5; child++) root.children.push({ root })
      return cells[points].index < 17 ? 'hit' : 'stand'
    }`,
  '3ms.js': worksFor(3),
  '15ms.js': worksFor(15),
}

const LARGE_HEAPS = {
  'large-heap.js': 5e5,
  'clears-cache.js': 250_000,
  'makes-cycles.js': 1e5,
  'late-table.js': 1e5,
}

/** `games` is by fair bot. */
async function* faults(
  run: Run,
  setting: string,
  games: Record<string, number>,
  leastRequests?: number,
): AsyncIterable<Figure> {
  let allRequests = 0
  for (const [bot, count] of Object.entries(games)) {
    const { result } = await run(`match blackjack ${bot} easy --games ${count}`)
    const { requests } = result.bots[0].thinking
    allRequests += requests
    yield {
      name: `${setting}: ${bot}, faults in ${requests} requests`,
      value: result.faults[0],
      unit: 'faults',
      atMost: 0,
    }
  }
  yield { name: `${setting}: all those`, value: allRequests, unit: 'requests', atLeast: leastRequests }
  const { result } = await run('match blackjack 15ms.js easy')
  const value = (100 * result.faults[0]) / result.bots[0].thinking.requests
  yield { name: `${setting}: 15ms.js, requests that fault`, value, unit: '%', atLeast: 100 }
}

async function faultsOnProcessClock(run: Run): Promise<Figure> {
  const { result } = await run('tournament blackjack 3ms.js 3ms.js 3ms.js --games 300 --workers 3')
  const value = sum(result.matches.flatMap((match) => match.faults))
  return {
    name: 'no clock for a thread: 3ms.js in a tournament with three workers',
    value,
    unit: 'faults',
    atMost: 0,
  }
}

/** The median of several, since three requests are a small sample. */
async function firstRequests(run: Run): Promise<Figure> {
  const meanOver = async (games: number): Promise<number> =>
    (await run(`match blackjack steady.js easy --games ${games}`)).result.bots[0].thinking.meanMs
  const ratios = []
  for (let trial = 0; trial < 5; trial++) ratios.push((await meanOver(3)) / (await meanOver(300)))
  const name = 'busy cores: charge of the first requests over the usual'
  return { name, value: percentile(ratios, 0.5), unit: '×', atMost: 1.5 }
}

export const measure: Suite = () =>
  withBots(BOTS, async function* (folder) {
    const [run, runOnCoarseClock] = [runnerIn(folder), runnerIn(folder, ['--require', COARSE_CLOCK])]
    const busyThreads = Array.from(
      { length: availableParallelism() },
      () => new Worker('for (;;);', { eval: true }),
    )
    try {
      yield* faults(run, 'busy cores', { 'trivial.js': 6e6, ...LARGE_HEAPS, '3ms.js': 2000 }, 1e7)
      yield* faults(runOnCoarseClock, 'coarse clock', { ...LARGE_HEAPS, '3ms.js': 2000 })
      yield await faultsOnProcessClock(runnerIn(folder, ['--require', PROCESS_CLOCK]))
      yield await firstRequests(run)
    } finally {
      await Promise.all(busyThreads.map((thread) => thread.terminate()))
    }
  })
