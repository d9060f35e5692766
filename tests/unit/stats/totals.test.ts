import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { profileFormat } from '../../../src/main/players/profile'
import { recordGame } from '../../../src/main/stats/record-results'
import { reset } from '../../../src/main/stats/reset'
import { tableTasks } from '../../../src/main/table/tasks'
import { sum } from '../../../src/shared/platform/collections'
import { emptyGameTotals, RIVALRIES_KEPT } from '../../../src/shared/stats/totals-schema'
import { overallTally } from '../../../src/shared/stats/types'
import { outcomeFor } from '../../../src/shared/table/tally'
import { storedEntries } from '../../stored-games'
import { bot, openParlour } from '../table/open-tables'
import { matchPlans, memoryProfile, playMatches, reviewQueue, thread } from './random-play'
import { expectTotalsOf } from './recount'

/** The log's games or matches, as one player's entries. */
function seenBy(id, game, logged) {
  return logged.flatMap(({ seats, winner, points, transcript, coached, conceded, ...entry }) => {
    const seat = seats.findIndex((occupant) => occupant.id === id)
    if (entry.game !== game || seat < 0) return []
    const opponent = seats[1 - seat]
    if (!transcript) return { opponent, match: outcomeFor(seat, winner) }
    return { opponent, seat, transcript, result: { winner, points }, coached: coached[seat], conceded }
  })
}

test('the history holds the games that were played, and the totals equal a recount of it', async () => {
  const property = fc.asyncProperty(matchPlans, async (plans) => {
    const profile = memoryProfile()
    const log = await playMatches(profile, plans)
    for (const player of profile.data.players) {
      for (const game of ['duel', 'blackjack']) {
        const entries = storedEntries('', player, game)
        const games = entries
          .filter(({ match }) => !match)
          .map((entry) => ({ coached: false, conceded: null, ...entry }))
        expect(games).toMatchObject(seenBy(player.id, game, log.games))
        expect(games.every(({ causes }) => causes)).toBe(true)
        expect(entries.filter(({ match }) => match)).toMatchObject(seenBy(player.id, game, log.matches))
        expectTotalsOf(entries, game, player.totals[game])
      }
    }
  })
  await fc.assert(property, { numRuns: 25, seed: 7 })
})

/** Records a duel that the second seat gave up before it began. */
function recordResignation({ data }, seats) {
  const transcript = { deal: null, first: 0, moves: [] }
  const conceded = { seat: 1, reason: 'resigned' }
  const table = { id: '0'.repeat(12), game: 'duel', seats, transcript, conceded, coached: [false, false] }
  recordGame(data, table, { winner: 0, points: [0, 0] })
}

const peopleOf = ({ data }) => data.players.map(({ id }) => ({ kind: 'person', id }))
const skillOf = ({ data }, player, game = 'duel') => data.players[player].totals[game].figures.all.skill

describe('luck and skill', () => {
  test("a duel adds what its review says, and a resignation's drop is counted apart", async () => {
    const { profile, sit, ann } = openParlour()
    const table = await sit('duel', [ann, bot('easy')], { first: 1 })
    for (const move of [11, 10]) {
      if ((await table.view()).turn === 1) await table.act('step')
      await table.act('move', { seat: 0, move })
    }
    const { ending } = await table.act('resign', { seat: 0 })
    await reviewQueue(profile).catchUp()

    const { totals, accuracy } = tableTasks.review({ game: 'duel', ...ending, seat: 0, opponent: 'easy' })
    const { causes, accuracy: accuracies } = skillOf(profile, 0)
    // The second attacker's chances at the start are 50 × (1 − 0.027432).
    expect(causes.start).toBe(-14)
    expect(causes.yours).toBe(Math.round(-10 * totals.yourCost) + 0)
    expect(causes.theirs).toBe(Math.round(10 * totals.theirCost))
    expect(Math.abs(causes.luck - 10 * totals.luck)).toBeLessThan(2)
    expect(causes.conceded).toBeCloseTo(-10 * totals.end, 0)
    expect(accuracies.sums).toEqual([Math.round(accuracy.yours)])
  })

  test('standing on everything is counted as mistakes, and an opponent who does so as theirs', async () => {
    const { profile, sit, ann, bob } = openParlour()
    const table = await sit('blackjack', [ann, bob], { length: 9 })
    while (!(await table.playOut()).verdict) await table.act('next')
    await reviewQueue(profile).catchUp()

    const [annSkill, bobSkill] = [0, 1].map((player) => skillOf(profile, player, 'blackjack'))
    expect(annSkill.causes.yours).toBeLessThan(-100)
    expect(Math.abs(annSkill.causes.yours + bobSkill.causes.theirs)).toBeLessThan(9)
    expect(sum(annSkill.accuracy.sums)).toBeLessThan(900)
  })

  test('a review that a crash or a kill cut short is added later, and once', async () => {
    const { folder, profile, sit, ann, bob } = openParlour()
    await (await sit('duel', [ann, bob])).playOut()
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const crashing = { call: vi.fn(thread.call).mockImplementationOnce(thread.call).mockRejectedValueOnce(1) }
    await reviewQueue(profile, crashing).catchUp()
    expect(warn).toHaveBeenCalledOnce()
    expect([0, 1].map((player) => skillOf(profile, player).results.count)).toEqual([1, 0])

    for (let restart = 0; restart < 2; restart++) {
      const restarted = openParlour({ folder }).profile
      const reviews = reviewQueue(restarted)
      await Promise.all([reviews.catchUp(), reviews.catchUp()])
      expect([0, 1].map((player) => skillOf(restarted, player).results.count)).toEqual([1, 1])
    }
  })

  test('a review that keeps failing is given up, so that later games are archived', async () => {
    const profile = memoryProfile()
    recordResignation(profile, [peopleOf(profile)[0], bot('easy')])
    vi.spyOn(console, 'warn').mockImplementation(() => {})
    const reviews = reviewQueue(profile, { call: () => Promise.reject(1) })
    for (const causes of [undefined, null]) {
      await reviews.catchUp()
      expect(profile.data.players[0].histories.duel.pending[0].causes).toBe(causes)
    }
  })

  test('a review that arrives after a reset is added for the opponent alone', async () => {
    const profile = memoryProfile()
    recordResignation(profile, peopleOf(profile))
    const resetting = { call: (task, input) => (reset(profile.data, 'duel'), thread.call(task, input)) }
    await reviewQueue(profile, resetting).catchUp()
    expect(profile.data.players[0].totals.duel).toEqual(emptyGameTotals())
    expect(skillOf(profile, 1).results.count).toBe(1)
    expect(profile.data.players.map(({ histories }) => histories.duel.pending.length)).toEqual([0, 1])
  })
})

test('the totals do not grow with the games, and temporary opponents never push out permanent ones', () => {
  const profile = memoryProfile()
  const [ann, bob] = peopleOf(profile)
  recordResignation(profile, [bob, bot('easy')])
  for (const opponent of [bob, bot('hard')]) recordResignation(profile, [ann, opponent])
  const sizes = [0, 1].map((batch) => {
    for (let game = 0; game < 2000 * 10 ** batch; game++) {
      recordResignation(profile, [ann, { kind: 'script', id: `bot ${game % 100}.js` }])
    }
    return JSON.stringify(profile.data.players[0].totals).length
  })
  expect(sizes[1] / sizes[0]).toBeLessThan(1.1)

  const { duel } = profile.data.players[0].totals
  expect(duel.rivalries).toHaveLength(RIVALRIES_KEPT)
  expect(duel.rivalries.slice(0, 2).map(({ opponent }) => opponent)).toEqual([bob, bot('hard')])
  expect(overallTally(duel, 'all').wins).toBe(22_002)
  expect(profileFormat('Player').schema.safeParse(profile.data).success).toBe(true)
})
