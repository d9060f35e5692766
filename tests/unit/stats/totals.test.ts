import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { removePlayer } from '../../../src/main/players/players'
import { profileFormat } from '../../../src/main/players/profile'
import { historyOf, RECORDS_KEPT } from '../../../src/main/stats/history'
import { historyCsv } from '../../../src/main/stats/history-csv'
import { recordGame } from '../../../src/main/stats/record-results'
import { reset } from '../../../src/main/stats/reset'
import { ReviewQueue } from '../../../src/main/stats/review-queue'
import { tableTasks } from '../../../src/main/table/tasks'
import { sum } from '../../../src/shared/platform/collections'
import { emptyGameTotals, RIVALRIES_KEPT } from '../../../src/shared/stats/totals-schema'
import { overallTally } from '../../../src/shared/stats/types'
import { bot, openParlour } from '../table/open-tables'
import { matchPlans, memoryProfile, playMatches, thread } from './random-play'

const tallyOf = (games) => {
  const count = (outcome) => games.filter((game) => game.outcome === outcome).length
  return { wins: count('wins'), draws: count('draws'), losses: count('losses') }
}
const spreadOf = (values) => Object.fromEntries(values.map((n) => [n, values.filter((m) => m === n).length]))

function streaksOf(games) {
  const text = games.map(({ outcome }) => outcome[0]).join('')
  const longest = (runs) => Math.max(0, ...(text.match(runs) ?? []).map((run) => run.length))
  const latest = games.slice(-20).map(({ outcome }) => outcome)
  return { current: longest(/w+$/g) - longest(/l+$/g), wins: longest(/w+/g), losses: longest(/l+/g), latest }
}

/** The log's entries, as one player saw them. */
function seenBy(id, game, entries) {
  return entries.flatMap((entry) => {
    const seat = entry.seats.findIndex((occupant) => occupant.id === id)
    if (entry.game !== game || seat < 0) return []
    const outcome = entry.winner === null ? 'draws' : entry.winner === seat ? 'wins' : 'losses'
    const [own, theirs] = [entry.points?.[seat], entry.points?.[1 - seat]]
    return { ...entry, seat, outcome, own, theirs, against: entry.seats[1 - seat] }
  })
}

function expectFigures(figures, game, games) {
  const playedOut = games.filter(({ conceded }) => !conceded)
  const busts = (side) => playedOut.filter((each) => game === 'blackjack' && each[side] > 21)
  const compared = playedOut.filter((each) => ![...busts('own'), ...busts('theirs')].includes(each))
  const halves = games.map(({ outcome }) => ['losses', 'draws', 'wins'].indexOf(outcome))
  const { skill, ...counted } = figures
  expect(counted).toEqual({
    first: tallyOf(games.filter(({ seat, transcript }) => transcript.first === seat)),
    second: tallyOf(games.filter(({ seat, transcript }) => transcript.first !== seat)),
    form: { count: games.length, stride: 1, sums: halves },
    margins: spreadOf(compared.map(({ own, theirs }) => (game === 'duel' ? theirs - own : own - theirs))),
    points: spreadOf(compared.map(({ own }) => own)),
    busts: { own: busts('own').length, theirs: busts('theirs').length },
  })
  expect(skill.results.sums).toEqual(halves.map((half) => 500 * half - 500))
  expect(sum(Object.values(skill.causes))).toBe(sum(skill.results.sums))
  if (playedOut.length === games.length) expect(skill.causes.conceded).toBe(0)
}

test('the totals equal a recount of the games that were played', async () => {
  const property = fc.asyncProperty(matchPlans, async (plans) => {
    const profile = memoryProfile()
    const log = await playMatches(profile, plans)
    for (const { id, totals } of profile.data.players) {
      for (const game of ['duel', 'blackjack']) {
        const all = seenBy(id, game, log.games)
        const coached = all.filter(({ coached, seat }) => coached[seat])
        const scopes = { all, coached, unaided: all.filter((each) => !coached.includes(each)) }
        for (const [name, games] of Object.entries({ ...scopes, matches: seenBy(id, game, log.matches) })) {
          expect(overallTally(totals[game], name)).toEqual(tallyOf(games))
          expect(totals[game].streaks[name]).toEqual(streaksOf(games))
          for (const { opponent, tallies } of totals[game].rivalries) {
            expect(tallies[name]).toEqual(tallyOf(games.filter(({ against }) => against.id === opponent.id)))
          }
          if (name in scopes) expectFigures(totals[game].figures[name], game, games)
        }
        const history = historyOf(profile.data, id).filter((entry) => entry.game === game)
        expect(history.reverse().map(({ transcript }) => transcript)).toEqual(
          all.map(({ transcript }) => transcript),
        )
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
    await new ReviewQueue(profile, thread).catchUp()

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
    await new ReviewQueue(profile, thread).catchUp()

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
    await new ReviewQueue(profile, crashing).catchUp()
    expect(warn).toHaveBeenCalledOnce()
    expect(skillOf(profile, 0).results.count).toBe(0)

    for (let restart = 0; restart < 2; restart++) {
      const restarted = openParlour({ folder }).profile
      const reviews = new ReviewQueue(restarted, thread)
      await Promise.all([reviews.catchUp(), reviews.catchUp()])
      expect([0, 1].map((player) => skillOf(restarted, player).results.count)).toEqual([1, 1])
    }
  })

  test('a review that arrives after a reset is added for the opponent alone', async () => {
    const profile = memoryProfile()
    recordResignation(profile, peopleOf(profile))
    const resetting = { call: (task, input) => (reset(profile.data, 'duel'), thread.call(task, input)) }
    await new ReviewQueue(profile, resetting).catchUp()
    expect(profile.data.players[0].totals.duel).toEqual(emptyGameTotals())
    expect(skillOf(profile, 1).results.count).toBe(1)
    expect(peopleOf(profile).map(({ id }) => historyOf(profile.data, id).length)).toEqual([0, 1])
  })
})

test('nothing grows with the games, and temporary opponents never push out permanent ones', () => {
  const profile = memoryProfile()
  const [ann, bob] = peopleOf(profile)
  recordResignation(profile, [bob, bot('easy')])
  for (const opponent of [bob, bot('hard')]) recordResignation(profile, [ann, opponent])
  const sizes = [0, 1].map((batch) => {
    for (let game = 0; game < 2000 * 10 ** batch; game++) {
      recordResignation(profile, [ann, { kind: 'script', id: `bot ${game}.js` }])
    }
    return JSON.stringify(profile.data).length
  })
  expect(sizes[1] / sizes[0]).toBeLessThan(1.05)

  const { duel } = profile.data.players[0].totals
  expect(duel.rivalries).toHaveLength(RIVALRIES_KEPT)
  expect(duel.rivalries.slice(0, 2).map(({ opponent }) => opponent)).toEqual([bob, bot('hard')])
  expect(overallTally(duel, 'all').wins).toBe(22_002)
  expect(profile.data.records).toHaveLength(RECORDS_KEPT)
  expect(historyOf(profile.data, bob.id)).toHaveLength(2)
  expect(profileFormat('Player').schema.safeParse(profile.data).success).toBe(true)
})

test("the history's CSV gives a removed opponent's last name, as text that no spreadsheet runs", () => {
  const profile = memoryProfile()
  const [ann, bob] = peopleOf(profile)
  recordResignation(profile, [bob, ann])
  profile.data.players[1].name = '=Боб, "2"'
  removePlayer(profile.data, bob.id)
  profile.data.records[0].finishedAt = 0
  expect(historyCsv(profile.data).split('\r\n')[1]).toBe(
    `1970-01-01T00:00:00.000Z,duel,"'=Боб, ""2"" (removed)",person,,no,loss,0,0,resigned,no,,,`,
  )
})
