import { execSync, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { easy } from '../../src/main/duel/engine/bots/easy'
import { expert } from '../../src/main/duel/engine/bots/expert'
import { hard } from '../../src/main/duel/engine/bots/hard'
import { medium } from '../../src/main/duel/engine/bots/medium'
import { advise, strongPlay } from '../../src/main/duel/engine/coach'
import { review } from '../../src/main/duel/engine/review'
import { roundStateOf } from '../../src/main/duel/engine/round-states'
import { duel, type DuelState } from '../../src/main/duel/engine/rules'
import { BOOK_CARDS } from '../../src/main/duel/engine/solver/book'
import { Solver } from '../../src/main/duel/engine/solver/solver'
import { Random } from '../../src/main/platform/random'
import { readResource } from '../../src/main/resources'
import type { Bot, BotSpec } from '../../src/main/table/engine/bot'
import { bySeat, type Pair, type Seat } from '../../src/shared/table/seats'
import { playOut } from '../../tests/unit/table/play-out'
import { percentile, timed, type Figure, type Suite } from '../figure'

const BIN = join(import.meta.dirname, '../../bin/parlour.js')
const PRINT_PEAK_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))'
const DUELS = 2000
const SAMPLES = 200
/** Few, since collecting hundreds of discarded stores would be timed too. */
const EMPTY_STORES = 30
const ANSWER = { unit: 'ms', atMost: 50 }

/** Runs the built command line, and gives its wall time and its peak memory. */
async function run(...args: string[]): Promise<{ seconds: number; megabytes: number }> {
  let megabytes = NaN
  const milliseconds = await timed(() => {
    const child = spawnSync(process.execPath, ['--import', PRINT_PEAK_MEMORY, BIN, ...args], {
      encoding: 'utf8',
    })
    if (child.status !== 0) throw new Error(child.stderr)
    megabytes = Number(child.stderr) / 1024
  })
  return { seconds: milliseconds / 1000, megabytes }
}

async function* solving(baseline: string | undefined): AsyncIterable<Figure> {
  const { seconds, megabytes } = await run('duel', 'solve')
  yield { name: 'Solving twelve cards, all cores', value: seconds, unit: 's' }
  yield { name: 'Solving twelve cards, peak memory', value: megabytes, unit: 'MB', atMost: 300 }
  const alone = await run('duel', 'solve', '--workers', '1')
  yield { name: 'Solving twelve cards, one thread', value: alone.seconds, unit: 's' }
  if (baseline === undefined) return
  const theirs = (await timed(() => execSync(baseline))) / 1000
  yield { name: 'The baseline', value: theirs, unit: 's' }
  yield { name: 'Solving twelve cards, against the baseline', value: theirs / seconds, unit: '×', atLeast: 6 }
}

function createBots(...specs: BotSpec<'duel'>[]): Pair<Bot<'duel'>> {
  return bySeat((seat) => specs[seat].create({ seat, random: new Random('bench', seat), readResource }))
}

/** Plays duels, and gives the states of each. The time of every move of seat 0 is added to `times`. */
function play(bots: Pair<Bot<'duel'>>, times: number[] = []): DuelState[][] {
  return Array.from({ length: SAMPLES }, (_, game) => {
    const states = [duel.start(null, (game % 2) as Seat)]
    for (let state = states[0], seat = duel.turn(state); seat !== null; seat = duel.turn(state)) {
      const start = performance.now()
      const card = bots[seat].move(duel.view(state, seat))
      if (seat === 0) times.push(performance.now() - start)
      states.push((state = duel.apply(state, card)))
    }
    return states
  })
}

async function* answering(): AsyncIterable<Figure> {
  // The worst first answer is in a resumed duel: it reads the book and solves the largest position outside it.
  const unseen = play(createBots(medium, hard))
  const largestUnbooked = unseen.map(
    (states) => states.filter(({ hands }) => hands[0].length === BOOK_CARDS)[0],
  )
  const first = await timed(() => advise(largestUnbooked[0], 0, readResource))
  yield { name: 'Coach, first answer, largest case, with loading', value: first, unit: 'ms', atMost: 150 }

  const coach = []
  for (const state of unseen.flat()) coach.push(await timed(() => advise(state, 0, readResource)))
  yield { name: 'Coach, slowest answer', value: Math.max(...coach), ...ANSWER }

  const moves: number[] = []
  const played = play(createBots(expert, medium), moves)
  yield { name: 'Expert, slowest move', value: Math.max(...moves), ...ANSWER }

  const uncached = []
  for (const state of largestUnbooked.slice(0, EMPTY_STORES)) {
    const solver = new Solver()
    uncached.push(await timed(() => strongPlay(solver, roundStateOf(state, 0))))
  }
  yield { name: 'Seven cards with nothing remembered, slowest', value: Math.max(...uncached), ...ANSWER }

  const reviews = []
  for (const states of played) {
    reviews.push(await timed(() => review(states[states.length - 1], 1, 'expert', readResource)))
  }
  yield { name: 'Review of a duel, p99', value: percentile(reviews, 0.99), ...ANSWER }
}

function* matches(): Iterable<Figure> {
  const targets = [
    [easy, 97],
    [medium, 92],
    [hard, 88],
  ] as const
  for (const [opponent, atLeast] of targets) {
    const name = `Expert against ${opponent.id}, won of 2,000 duels`
    yield { name, value: 100 * playOut(duel, [expert, opponent], DUELS).wins, unit: '%', atLeast }
  }
}

/** The same opponent for ten times as long must not take much more memory. */
async function* arena(): AsyncIterable<Figure> {
  for (const games of [DUELS, 10 * DUELS]) {
    const name = `Arena, Expert against Medium, ${games.toLocaleString('en')} duels`
    const { seconds, megabytes } = await run(
      'match',
      'duel',
      'expert',
      'medium',
      '--games',
      `${games}`,
      '--seed',
      '1',
    )
    yield { name: `${name}, speed`, value: games / seconds, unit: 'duels/s', atLeast: 200 }
    yield { name: `${name}, peak memory`, value: megabytes, unit: 'MB' }
  }
}

export const measure: Suite = async function* ({ baselines }) {
  yield* answering()
  yield* matches()
  yield* arena()
  yield* solving(baselines.duel)
}
