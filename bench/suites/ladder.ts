import { ladder } from '../../src/main/duel/engine/bots/levels'
import { expectedScore } from '../../src/main/stats/rating'
import { HELD_OUT, matchedScore, mean, scoresByLevel, TUNED } from '../../tests/unit/duel/script-players'
import type { Figure, Suite } from '../figure'

const DUELS = 2000
const NEWCOMERS = 30
/** Two standard errors of the difference between two scores, at most, in points. */
const CHANCE = 200 * Math.sqrt(0.5 / DUELS)
const LOWEST_RATING = 1000

/** The levels' ratings that best explain each player's scores (Bradley and Terry), with the lowest fixed. */
function fitRatings(scores: number[][]): number[] {
  let [players, levels] = [scores.map(() => 0), ladder.map(() => 0)]
  for (let step = 0; step < 1000; step++) {
    const surprises = scores.map((row, player) =>
      row.map((score, level) => score - expectedScore(players[player], levels[level])),
    )
    players = players.map((rating, player) => rating + 300 * mean(surprises[player]))
    levels = levels.map((rating, level) => rating - 300 * mean(surprises.map((row) => row[level])))
  }
  return levels.map((rating) => rating - levels[0] + LOWEST_RATING)
}

function* between(name: string, values: number[], unit: string, low: number, high: number): Iterable<Figure> {
  yield { name: `${name}, least`, value: Math.min(...values), unit, atLeast: low }
  yield { name: `${name}, most`, value: Math.max(...values), unit, atMost: high }
}

function fallsOf(scores: number[]): number[] {
  return scores.slice(1).map((score, level) => 100 * (scores[level] - score))
}

export const measure: Suite = async function* () {
  for (const [group, players] of Object.entries({ Tuned: TUNED, 'Held-out': HELD_OUT })) {
    const scores = players.map((player) => scoresByLevel(player, DUELS))
    for (const [index, player] of players.entries()) {
      const { name } = player
      for (const [level, score] of scores[index].entries()) {
        const target = level === 0 ? { atLeast: 65 } : {}
        yield { name: `${name} against level ${level + 1}`, value: 100 * score, unit: '%', ...target }
      }
      const value = Math.min(...fallsOf(scores[index]))
      yield { name: `${name}: least fall from a level to the next`, value, unit: 'points', atLeast: -CHANCE }
      const matched = Array.from({ length: NEWCOMERS }, (_, seed) => 100 * matchedScore(player, seed))
      yield { name: `${name}: Match me, mean of ${NEWCOMERS} runs`, value: mean(matched), unit: '%' }
      yield* between(`${name}: Match me`, matched, '%', 40, 60)
    }
    const means = ladder.map((_, level) => mean(scores.map((row) => row[level])))
    yield* between(`${group} players' mean: fall from a level to the next`, fallsOf(means), 'points', 3, 12)
    if (players !== TUNED) continue
    for (const [level, rating] of fitRatings(scores).entries()) {
      const name = `Level ${level + 1} measures ${Math.round(rating)}, which is off its listed rating by`
      yield { name, value: Math.abs(rating - ladder[level].rating), unit: 'rating points', atMost: 10 }
    }
  }
}
