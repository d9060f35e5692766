import { exec } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { edge, headToHead } from '../../src/main/blackjack/engine/solver/exact'
import { handsWith } from '../../src/main/blackjack/engine/solver/hands'
import type { Strategy } from '../../src/main/blackjack/engine/solver/policy'
import { addCard, NO_CARDS } from '../../src/main/blackjack/engine/total'
import { gameOf } from '../../src/main/games'
import type { TournamentMatch } from '../../src/shared/arena/types'
import { sumBy } from '../../src/shared/platform/collections'
import { withBots } from '../contest-runner'
import { timed, type Suite } from '../figure'

const PARLOUR = `"${process.execPath}" "${join(import.meta.dirname, '../../bin/parlour.js')}"`
const { defaultGames, levelMargin } = gameOf('blackjack').arena
/** The standard error of an edge over the default length. One round's variance is 0.9. */
const FIXED_ERROR = Math.sqrt(0.9 / defaultGames)
/** So many of the class play at the fixed length, and their time is scaled up. */
const TIMED_BOTS = 4

/** The totals that a bot stands on: hard against a weak up card, hard against a strong one, and soft. */
type Habit = [weak: number, strong: number, soft: number]

/** A class in which most students have nearly found the best play, and two pairs have copied. */
const CLASS =
  `13 13 13, 13 13 13, 15 15 15, 16 16 16, 17 17 17, 17 17 17, 17 17 18, 17 17 19, 16 16 18, 15 17 18, 14 17 18,
  16 17 18, 16 17 19, 15 16 18, 18 18 18, 14 14 14, 12 17 18, 13 17 19, 19 19 19, 17 18 19, 15 15 18, 16 18 19, 12 12 12,
  16 16 19, 17 18 18`
    .split(',')
    .map((habit) => habit.trim().split(' ').map(Number) as Habit)

function sourceOf([weak, strong, soft]: Habit): string {
  return `const low = ({ rank }) => (rank === 'A' ? 1 : Number(rank) || 10)
    export function move({ hand, points, opponentCard }) {
      const isSoft = points > hand.reduce((sum, card) => sum + low(card), 0)
      const isStrong = low(opponentCard) === 1 || low(opponentCard) >= 7
      return points < (isSoft ? ${soft} : isStrong ? ${strong} : ${weak}) ? 'hit' : 'stand'
    }
    export function onResult() {}`
}

function strategyOf([weak, strong, soft]: Habit): Strategy {
  return (up, opponentUp) => {
    const { count, infoSetCount, firstInfoSet, parent, added } = handsWith(up)
    const policy = new Float64Array(infoSetCount)
    const totals = [addCard(NO_CARDS, up)]
    for (let hand = 1; hand < count; hand++) {
      const total = (totals[hand] = addCard(totals[parent[hand]], added[hand]))
      const standOn = total.soft ? soft : opponentUp === 1 || opponentUp >= 7 ? strong : weak
      policy.fill(Number(total.points < standOn), firstInfoSet[hand], firstInfoSet[hand + 1])
    }
    return policy
  }
}

/** The chance that a standard normal value is below `z`, by the midpoint rule. */
function normalBelow(z: number): number {
  const step = 0.001
  let chance = 0
  for (let x = -8 + step / 2; x < Math.min(z, 8); x += step) chance += Math.exp(-(x ** 2) / 2) * step
  return chance / Math.sqrt(2 * Math.PI)
}

/** Calling a bot stronger that is not, or failing to separate two that are further apart than the margin. */
function isWrong(sign: number, trueEdge: number): boolean {
  return sign === 0 ? Math.abs(trueEdge) >= levelMargin : sign * trueEdge < 1e-9
}

function chancesAtFixedLength(trueEdge: number): [sign: number, chance: number][] {
  const [weaker, stronger] = [-1, 1].map((sign) => normalBelow((sign * trueEdge) / FIXED_ERROR - 1.96))
  return [
    [-1, weaker],
    [0, 1 - weaker - stronger],
    [1, stronger],
  ]
}

export const measure: Suite = ({ baselines }) =>
  withBots({}, async function* (cwd) {
    const run = (command: string): Promise<{ stdout: string }> =>
      promisify(exec)(command, { cwd, maxBuffer: 2 ** 28 })
    const files = CLASS.map((habit, student) => {
      mkdirSync(join(cwd, 'class', `s${student}`), { recursive: true })
      writeFileSync(join(cwd, 'class', `s${student}`, 'bot.js'), sourceOf(habit))
      return `class/s${student}/bot.js`
    })
    let matches: TournamentMatch[] = []
    const rankedMs = await timed(async () => {
      ;({ matches } = JSON.parse(
        (await run(`${PARLOUR} tournament blackjack class --json --user-data-dir data`)).stdout,
      ))
    })
    yield { name: `ranking ${CLASS.length} script bots`, value: rankedMs / 1000, unit: 's' }
    yield { name: 'games that took', value: sumBy(matches, ({ games }) => games), unit: 'games' }

    const sample = files.slice(-TIMED_BOTS).join(' ')
    const fixed = baselines.contest ?? `${PARLOUR} --user-data-dir data`
    const sampleMs = await timed(() =>
      run(`${fixed} tournament blackjack ${sample} --games ${defaultGames} --json`),
    )
    const fixedMs = (sampleMs * matches.length) / ((TIMED_BOTS * (TIMED_BOTS - 1)) / 2)
    yield {
      name: `${defaultGames} games a pair, scaled from ${TIMED_BOTS} bots`,
      value: fixedMs / 60_000,
      unit: 'min',
    }
    yield { name: 'sooner by', value: fixedMs / rankedMs, unit: '×', atLeast: 10 }

    const judged = matches.map(({ contestants: [a, b], verdict }) => ({
      sign: Number(verdict === 'stronger') - Number(verdict === 'weaker'),
      trueEdge: edge(headToHead(strategyOf(CLASS[a]), strategyOf(CLASS[b]))),
    }))
    const expectedAtFixedLength = (counts: (sign: number, trueEdge: number) => boolean): number =>
      sumBy(judged, ({ trueEdge }) =>
        sumBy(chancesAtFixedLength(trueEdge), ([sign, chance]) => (counts(sign, trueEdge) ? chance : 0)),
      )
    const wrong = judged.filter(({ sign, trueEdge }) => isWrong(sign, trueEdge)).length
    const atMost = expectedAtFixedLength(isWrong)
    yield {
      name: 'wrong verdicts, against those expected at the fixed length',
      value: wrong,
      unit: 'verdicts',
      atMost,
    }
    const isRight = (sign: number, trueEdge: number): boolean => sign * trueEdge > 1e-9
    const told = judged.filter(({ sign, trueEdge }) => isRight(sign, trueEdge)).length
    yield { name: 'pairs rightly told apart', value: told, unit: 'pairs' }
    yield {
      name: 'the same, as expected at the fixed length',
      value: expectedAtFixedLength(isRight),
      unit: 'pairs',
    }
  })
