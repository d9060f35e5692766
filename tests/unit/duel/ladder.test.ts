import { describe, expect, test } from 'vitest'
import { expert } from '../../../src/main/duel/engine/bots/expert'
import { ladder, levelBots } from '../../../src/main/duel/engine/bots/levels'
import { medium } from '../../../src/main/duel/engine/bots/medium'
import { learn, NO_HABITS } from '../../../src/main/duel/engine/habits'
import { Random } from '../../../src/main/platform/random'
import { withRatedGame } from '../../../src/main/stats/rating'
import { newStanding } from '../../../src/shared/table/ladder'
import { createBot, statesOf } from './duels'
import { HELD_OUT, matchedScore, mean, scoresByLevel, TUNED } from './script-players'

const DUELS = 100
const fallsOf = (scores) => scores.slice(1).map((score, level) => scores[level] - score)

// The bench has the exact figures. These allow for the chance in so few duels.
describe.each([
  ['tuned', TUNED],
  // A copier makes a weak level's own mistakes, so no level is easy for it.
  ['held-out', HELD_OUT.filter(({ name }) => name !== 'copies-the-last-card')],
])('the %s players', (_group, players) => {
  test('do worse level by level', { tags: 'slow', timeout: 60_000 }, () => {
    const scores = players.map((player) => scoresByLevel(player, DUELS))
    for (const row of scores) {
      expect(row[0]).toBeGreaterThan(0.6)
      expect(Math.min(...fallsOf(row))).toBeGreaterThan(-0.15)
    }
    const means = ladder.map((_, level) => mean(scores.map((row) => row[level])))
    expect(Math.min(...fallsOf(means))).toBeGreaterThan(0)
    expect(Math.max(...fallsOf(means))).toBeLessThan(0.17)
    expect(means[0]).toBeLessThan(0.97)
  })

  test.each(players)('$name gets an even game from Match me', (player) => {
    const score = matchedScore(player, 1)
    expect(score).toBeGreaterThanOrEqual(0.4)
    expect(score).toBeLessThanOrEqual(0.6)
  })
})

test.each(levelBots)('$id plays the same when it is made anew for each move', (spec) => {
  const kept = createBot(spec, 1, 7)
  const random = new Random(7, 1)
  let habits = NO_HABITS
  const remade = { move: (view) => createBot(spec, 1, 7, { random, habits }).move(view) }
  for (const first of [0, 1, 0]) {
    const [inArena, atTable] = [kept, remade].map((bot) =>
      statesOf([createBot(medium, 0, 3), bot], first).at(-1),
    )
    expect(atTable).toEqual(inArena)
    kept.onResult(null, inArena)
    if (spec.learns) habits = learn(habits, atTable.rounds, 0)
  }
})

test('level 10 plays the cards that Expert does', () => {
  const duelOf = (spec) => statesOf([createBot(medium, 0, 5), createBot(spec, 1, 5)], 0)
  expect(duelOf(levelBots[9])).toEqual(duelOf(expert))
})

test('a rating settles where the score says, and grows surer', () => {
  let standing = newStanding(ladder)
  const ratings = Array.from({ length: 200 }, (_, played) => {
    standing = withRatedGame(standing, ladder[4], played % 4 === 3 ? 'losses' : 'wins')
    return standing.rating
  })
  // Odds of 3 to 1 are 191 points.
  expect(mean(ratings.slice(100)) - ladder[4].rating).toBeCloseTo(191, -1)
  expect(standing.deviation).toBeLessThan(newStanding(ladder).deviation / 2)
  expect(standing.beaten).toEqual(['level-5'])
})

test('a draw beats nobody', () => {
  expect(withRatedGame(newStanding(ladder), ladder[9], 'draws').beaten).toEqual([])
})
