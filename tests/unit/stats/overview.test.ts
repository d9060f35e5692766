import { expect, test } from 'vitest'
import { nextPlace } from '../../../src/main/archive/history'
import { ladder } from '../../../src/main/duel/engine/bots/levels'
import { newId } from '../../../src/main/platform/ids'
import { mistakeKey, progressOf } from '../../../src/main/puzzles/progress'
import { withRatedGame } from '../../../src/main/stats/rating'
import { tableTasks } from '../../../src/main/table/tasks'
import { newStanding } from '../../../src/shared/table/ladder'
import { computer } from '../archive/computer'
import { bot } from '../table/open-tables'

const DAY = 86_400_000

/** Adds reviewed entries, the last of them today and one a day before that. Gives their ids. */
function addEntries({ profile }, game, entries) {
  const history = profile.data.players[0].histories[game]
  return entries.map(
    (
      { against = 'easy', points = [5, 9], winner = 0, accuracy = 50, luck = 0, deal = null, ...rest },
      index,
    ) => {
      const place = {
        id: newId(),
        ...nextPlace(history, bot(against), Date.now() - (entries.length - 1 - index) * DAY),
      }
      const played = {
        seat: 0,
        transcript: { deal, first: 0, moves: [4, 5, 6, 7] },
        result: { winner, points },
      }
      history.pending.push(
        rest.match
          ? { ...place, ...rest }
          : { ...place, ...played, review: { accuracy, luck }, causes: [0, luck, 0, 0, 0], ...rest },
      )
      return place.id
    },
  )
}

const overviewOf = async (here, game, period = 'all') => (await here.ask('overview', { period })).games[game]
const reached = ({ milestones }) =>
  Object.fromEntries(milestones.filter(({ reached }) => reached).map(({ id, entry }) => [id, entry?.id]))
const LOSS = { winner: 1, points: [9, 5] }

test('a best and a milestone go to the first game that earned them, without help', async () => {
  const here = computer()
  const best = { against: 'expert', points: [0, 40], accuracy: 100, luck: -600 }
  const ids = addEntries(here, 'duel', [
    { ...best, coached: true },
    { ...best, deal: { headStart: { seat: 0, points: 3 } } },
    { ...best, conceded: { seat: 1, reason: 'fault' } },
    { ...LOSS, against: 'level-9', accuracy: 90 },
    { against: 'level-5', points: [3, 20] },
    { points: [3, 20], luck: -500 },
    { ...LOSS, coached: true },
    {},
    { points: [0, 1], accuracy: 70 },
    {},
    LOSS,
  ])
  const bestsOf = ({ bests }) => bests.map(({ kind, value, entry }) => [kind, value, ids.indexOf(entry.id)])
  const all = await overviewOf(here, 'duel')
  expect(bestsOf(all)).toEqual([
    ['level', 5, 4],
    ['streak', 5, 9],
    ['margin', 17, 4],
    ['accuracy', 90, 3],
  ])
  expect(reached(all)).toEqual({
    firstWin: ids[4],
    beatLevelFive: ids[4],
    againstLuck: ids[5],
    shutout: ids[8],
    fiveInRow: ids[9],
  })

  const week = await overviewOf(here, 'duel', 'week')
  expect([bestsOf(week).at(-1), reached(week)]).toEqual([['accuracy', 70, 8], reached(all)])
})

test("blackjack's milestones, of which a match needs every round to be unaided", async () => {
  const here = computer()
  const match = { against: 'expert', match: 'wins' }
  const ids = addEntries(here, 'blackjack', [
    { points: [12, 22], mistake: { kind: 'stand hard 12', cost: 20, index: 0 } },
    { points: [20, 19], coached: true },
    match,
    { points: [21, 21], winner: null },
    { points: [15, 14] },
    ...Array(23).fill({ points: [20, 18] }),
  ])
  const expected = {
    firstWin: ids[0],
    bothTwentyOne: ids[3],
    lowWin: ids[4],
    eightInRow: ids[11],
    soundRun: ids[27],
  }
  expect(reached(await overviewOf(here, 'blackjack'))).toEqual(expected)
  addEntries(here, 'blackjack', [match])
  expect(reached(await overviewOf(here, 'blackjack'))).toStrictEqual({ ...expected, expertMatch: undefined })
})

test('a win that only the totals remember is still a milestone', async () => {
  const here = computer()
  await (await here.sit('duel', [here.ann, bot('easy')])).act('resign', { seat: 0 })
  const [{ totals, histories }] = here.profile.data.players
  Object.assign(totals.duel.rivalries[0], { opponent: bot('expert') }).tallies.unaided.wins = 1
  expect(reached(await overviewOf(here, 'duel'))).toEqual({})
  histories.duel.pending = []
  expect(Object.keys(reached(await overviewOf(here, 'duel')))).toEqual([
    'firstWin',
    'beatLevelFive',
    'beatExpert',
  ])
})

test('the recurring mistake is the kind that has cost most, and its example is one still to be put right', async () => {
  const here = computer()
  const made = (kind, cost, index) => ({ mistake: { kind, cost, index } })
  addEntries(here, 'duel', [
    made('attack low early', 900, 0),
    ...[1, 3].map((index) => made('defence high late', 200, index)),
    ...Array(3).fill(made('attack high early', 100, 2)),
  ])
  const { example, ...sum } = (await overviewOf(here, 'duel')).mistake
  expect([sum, example]).toMatchObject([
    { kind: 'defence high late', games: 2, cost: 400 },
    { move: 7, cost: 20, transcript: { moves: [4, 5, 6] } },
  ])

  const [player] = here.profile.data.players
  player.puzzles = { duel: { ...progressOf(player, 'duel'), corrected: [mistakeKey(example)] } }
  expect((await overviewOf(here, 'duel')).mistake.example.move).toBe(5)
})

test("a real game's mistake is named as its review shows it", async () => {
  const here = computer()
  await here.playFrom(Date.now(), 26)
  const withMistakes = (game) => here.entries(game).filter(({ mistake }) => mistake)
  const reviewOf = ({ game, transcript, seat, opponent }) =>
    tableTasks.review({ game, transcript, seat, opponent: opponent.id })
  for (const game of ['duel', 'blackjack']) expect(withMistakes(game)).not.toEqual([])
  for (const duel of withMistakes('duel')) {
    const { kind, index, cost } = duel.mistake
    const { yours } = reviewOf(duel).rounds[index >> 1]
    const favourite = yours.cards.toSorted((a, b) => b.share - a.share)[0].card
    expect([duel.transcript.moves[index], cost]).toEqual([yours.card, Math.round(10 * yours.cost)])
    expect(kind.split(' ')).toEqual([
      index % 2 ? 'defence' : 'attack',
      yours.card > favourite ? 'high' : 'low',
      ['early', 'middle', 'late'][index >> 3],
    ])
  }
  for (const round of withMistakes('blackjack')) {
    const { move, total } = reviewOf(round).decisions.find(({ index }) => index === round.mistake.index)
    expect(round.mistake.kind).toBe(`${move} ${total.soft ? 'soft' : 'hard'} ${total.points}`)
  }
})

test("a long life's rating is drawn as the means of its games, and ends at today's", async () => {
  const here = computer()
  const games = Array.from({ length: 301 }, (_, index) => ({
    against: 'level-5',
    rated: true,
    winner: index % 2,
  }))
  addEntries(here, 'duel', games)
  let standing = newStanding(ladder)
  const each = games.map(
    ({ winner }) => (standing = withRatedGame(standing, ladder[4], winner ? 'losses' : 'wins')).rating,
  )
  const means = Array.from(
    { length: 75 },
    (_, index) => each.slice(4 * index, 4 * index + 4).reduce((a, b) => a + b) / 4,
  )
  const { ratings } = await overviewOf(here, 'duel')
  expect(ratings.map(({ rating }) => rating)).toEqual(
    [...means, each[300]].map((rating) => expect.closeTo(rating)),
  )
})
