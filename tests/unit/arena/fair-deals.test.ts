import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { playedGame, transcriptsOf } from '../../../src/main/arena/engine/move-record'
import { resourcePath } from '../../../src/main/resources'
import { logOf, play, script, tryOutOf } from './play'

const standsOn = (points) =>
  script(`export const move = ({ points }) => (points < ${points} ? 'hit' : 'stand')`)
const RANDOM = script(
  "export const move = ({ points }) => (points < 12 + 8 * Math.random() ? 'hit' : 'stand')",
)
const fair = (a, b, games, seed = 1) => play('blackjack', a, b, games, seed, true)

test('each deal is played twice, with the seats exchanged', async () => {
  const games = [...transcriptsOf(await fair('easy', 'medium', 8))]
  expect(games.map(({ first }) => first)).toEqual([0, 1, 1, 0, 0, 1, 1, 0])
  expect(games.map(({ deal }) => games.findIndex((game) => `${game.deal}` === `${deal}`))).toEqual([
    0, 0, 2, 2, 4, 4, 6, 6,
  ])
})

test('no bot meets a deal twice with the same variables', async () => {
  const remembers = script(`const seen = new Set()
    let rounds = 0
    export function move({ hand, opponentCard }) {
      const upCards = [hand[0], opponentCard].map((card) => card.rank + card.suit).sort().join()
      if (seen.has(upCards)) console.log('seen before')
      seen.add(upCards)
      return 'stand'
    }
    export const onResult = ({ score }) => console.log(++rounds, score.wins + score.draws + score.losses)`)
  expect(logOf((await fair(remembers, 'easy', 6)).bots[0])).toEqual([
    '1 1',
    '1 1',
    '2 2',
    '2 2',
    '3 3',
    '3 3',
  ])
})

test.each([
  ['a script with random moves', RANDOM, RANDOM],
  ['Medium and a script that plays as it does', 'medium', standsOn(15)],
  ['Hard', 'hard', 'hard'],
])('%s comes out exactly even with its like, and is soon called level', async (_name, a, b) => {
  const { games, edge, level } = await fair(a, b, null)
  expect([games, edge.value, level]).toEqual([3100, 0, true])
})

test('a bot has the same result from either seat', async () => {
  const [there, back] = [await fair(RANDOM, 'hard', 400), await fair('hard', RANDOM, 400)]
  expect([there.wins, there.losses]).toEqual([back.losses, back.wins])
})

test('exchanging seats narrows the interval of 17 against 16 as six times the games would', async () => {
  const width = ({ edge }) => edge.high - edge.low
  const [plain, paired] = [
    await play('blackjack', standsOn(17), standsOn(16), 10_000),
    await fair(standsOn(17), standsOn(16), 10_000),
  ]
  expect((width(plain) / width(paired)) ** 2).toBeGreaterThan(5)
  expect((width(plain) / width(paired)) ** 2).toBeLessThan(7.5)
})

test('the faults of both copies of a bot count together, and of two copies neither forfeits alone', async () => {
  const throws = script("export function move({ points }) { if (points === 20) throw 0; return 'stand' }")
  expect((await fair(throws, 'easy', null)).bots[0].faults).toHaveLength(11)
  expect(await fair(throws, throws, null)).toMatchObject({ verdict: 'both-forfeited' })
})

test.each([
  ['blackjack', true],
  ['blackjack', false],
  ['duel', true],
  ['duel', false],
])('every game of a %s match replays by its number (fair deals: %s)', async (game, fairDeals) => {
  const match = await play(game, 'hard', 'medium', 61, 3, fairDeals)
  const games = Array.from({ length: 62 }, (_, index) => playedGame({ ...match, kept: [] }, index + 1))
  expect(games.pop()).toBeUndefined()
  for (const kept of match.kept) expect(games[kept.number - 1]).toEqual(kept)
  const winsOf = (seat) => games.filter(({ result }) => result.winner === seat).length
  expect([winsOf(0), winsOf(1)]).toEqual([match.wins, match.losses])
})

test('a saved match replays as it was played', () => {
  const saved = { game: 'blackjack', seed: 1, fairDeals: true, kept: [], moves: 'Y2T8zwhDAA==' }
  const { transcript, result } = playedGame(saved, 4)
  expect([transcript.deal.slice(0, 6), transcript.first]).toEqual([[50, 34, 1, 5, 35, 41], 0])
  expect(result).toEqual({ points: [12, 15], winner: 1 })
})

test('a try-out tells a bot that learns from one that only listens or is random', async () => {
  const sample = (name) =>
    script(readFileSync(resourcePath(`bots/blackjack/${name}`), 'utf8'), name.endsWith('.ts'))
  const learns = async (bot) => (await tryOutOf('blackjack', bot)).learns
  expect([
    await learns(sample('learner.ts')),
    await learns(sample('starter.js')),
    await learns(RANDOM),
  ]).toEqual([true, false, false])
})
