import { appendFileSync } from 'node:fs'
import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { refilled, withSpin } from '../../../src/main/slots/wallet'
import { slotFigures } from '../../../src/main/stats/slot-figures'
import { groupBy, sum, sumBy } from '../../../src/shared/platform/collections'
import { newWallet } from '../../../src/shared/slots/wallet-schema'
import { firstDateOf } from '../../../src/shared/stats/periods'
import { computer } from '../archive/computer'
import { findSpin } from '../slots/spins'
import { expectTotalsOf, outcomeOf } from './recount'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
})

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000]
const PERIOD_DAYS = { week: 7, month: 30, year: 365, all: Infinity }

/** Local midnights a day before summer time changes. In Santiago it changes at midnight, and on Lord Howe by half an hour. */
const start = fc.constantFrom(
  { zone: 'Europe/Berlin', time: Date.parse('2026-03-28T00:00+01:00') },
  { zone: 'Europe/Berlin', time: Date.parse('2026-10-24T00:00+02:00') },
  { zone: 'America/Santiago', time: Date.parse('2026-09-05T00:00-04:00') },
  { zone: 'America/Santiago', time: Date.parse('2026-04-04T00:00-03:00') },
  { zone: 'Australia/Lord_Howe', time: Date.parse('2026-10-03T00:00+10:30') },
)
/** Times on or just before whole and half hours, so that many are at a midnight. In any order, as if the clock jumped. */
const sinceStart = fc
  .tuple(
    fc.constantFrom(0, 0, 1, 1, 2, 2, 3, -30),
    fc.constantFrom(-1, -0.5, 0, 0, 0.5, 1, 12),
    fc.constantFrom(-1, 0),
  )
  .map(([days, hours, ms]) => days * DAY + hours * HOUR + ms)
/** So that a period begins among those days. */
const nowSinceStart = fc
  .tuple(fc.constantFrom(-2, 6, 29, 364), fc.nat(3), fc.constantFrom(-MINUTE, 0, 12 * HOUR))
  .map(([period, days, rest]) => (period + days) * DAY + rest)

/** Dates by `Intl`, which the app does not use for them. */
function setClock(zone, now) {
  vi.stubEnv('TZ', zone)
  vi.useFakeTimers({ now, toFake: ['Date'] })
  const { format } = new Intl.DateTimeFormat('en-CA', { timeZone: zone })
  const daysAgo = (time) => (Date.parse(format(now)) - Date.parse(format(time))) / DAY
  return { dateOf: format, daysAgo }
}

const sittings = fc.array(
  fc.array(fc.record({ number: fc.nat(25), after: sinceStart }), { minLength: 1, maxLength: 14 }),
  { minLength: 1, maxLength: 4 },
)
const filters = fc.array(
  fc
    .record(
      {
        game: fc.constantFrom('duel', 'blackjack'),
        opponent: fc.nat(),
        outcome: fc.constantFrom('wins', 'draws', 'losses'),
        from: sinceStart,
        to: sinceStart,
        starred: fc.constant(true),
      },
      { requiredKeys: [] },
    )
    .chain((filter) =>
      fc
        .subarray(Object.entries(filter), { maxLength: Math.min(3, Object.keys(filter).length) })
        .map(Object.fromEntries),
    ),
  { minLength: 12, maxLength: 12 },
)

test('totals, periods, the calendar and filters equal a recount of the archive', async () => {
  const property = fc.asyncProperty(
    start,
    sittings,
    nowSinceStart,
    filters,
    async ({ zone, time }, sittings, now, filters) => {
      const { dateOf, daysAgo } = setClock(zone, time + now)
      const here = computer()
      for (const [index, games] of sittings.entries()) {
        here.play(games.map(({ number, after }) => ({ number, time: time + after })))
        // The last of several is left in the profile, and a cut write after each starts a new file.
        if (index === 0 || index < sittings.length - 1) await here.reviews.catchUp()
        for (const part of here.profile.data.players[0].histories.duel.parts)
          appendFileSync(here.archive.files.path(part), '["')
      }

      for (const [period, days] of Object.entries(PERIOD_DAYS)) {
        const overview = await here.ask('overview', { period })
        for (const game of ['duel', 'blackjack']) {
          const entries = here.entries(game).filter(({ finishedAt }) => daysAgo(finishedAt) < days)
          const totals = await here.ask('game', { game, period })
          expectTotalsOf(entries, game, totals)
          const { played, ratings } = overview.games[game]
          expect(played).toBe(entries.filter(({ match }) => !match).length)
          const rated = entries.filter(({ rated }) => rated).length
          // It ends at today's rating, even if the game that set that is dated before the period.
          expect([rated, rated + 1]).toContain(ratings.length)
          expect(ratings.at(-1)?.rating).toBe(rated > 0 ? totals.standing.rating : undefined)
        }
      }

      const games = ['duel', 'blackjack'].flatMap((game) => here.entries(game)).filter(({ match }) => !match)
      expect(games).toHaveLength(sittings.flat().length)
      const byDate = groupBy(
        games.filter(({ finishedAt }) => daysAgo(finishedAt) < 371),
        ({ finishedAt }) => dateOf(finishedAt),
      )
      const { days } = await here.ask('overview', { period: 'week' })
      expect(days.map(({ date, games, wins }) => [date, sum(Object.values(games)), wins])).toEqual(
        [...byDate]
          .map(([date, list]) => [
            date,
            list.length,
            list.filter((each) => outcomeOf(each) === 'wins').length,
          ])
          .sort(),
      )

      const stars = games.filter((_, index) => index % 3 === 0)
      for (const { game, order } of stars) here.ask('star', { game, order, starred: true })
      for (const drawn of filters) {
        const filter = { ...drawn }
        if ('opponent' in drawn) filter.opponent = games[drawn.opponent % games.length].opponent
        for (const end of ['from', 'to']) if (end in drawn) filter[end] = dateOf(time + drawn[end])
        const { game, opponent, outcome, from = '0', to = '9', starred } = filter
        const expected = games
          .filter((each) => (!game || each.game === game) && (!opponent || each.opponent.id === opponent.id))
          .filter((each) => (!outcome || outcomeOf(each) === outcome) && (!starred || stars.includes(each)))
          .filter(({ finishedAt }) => dateOf(finishedAt) >= from && dateOf(finishedAt) <= to)
          .sort((a, b) => b.order - a.order)
        const pages = await Promise.all(
          [0, 5].map((offset) => here.ask('history', { filter, offset, limit: offset ? 200 : 5 })),
        )
        expect(pages.map(({ total }) => total)).toEqual([expected.length, expected.length])
        expect(pages.flatMap(({ entries }) => entries).map(({ id, starred }) => [id, starred])).toEqual(
          expected.map((each) => [each.id, stars.includes(each)]),
        )
      }
    },
  )
  await fc.assert(property, { numRuns: 20, seed: 15 })
})

test("the slot's periods equal a recount of its spins", () => {
  const losing = findSpin(({ win }) => win === 0)
  const spins = fc.array(fc.record({ after: sinceStart, win: fc.nat(900), refill: fc.nat(9) }), {
    maxLength: 60,
    size: 'max',
  })
  const property = fc.property(start, spins, nowSinceStart, ({ zone, time }, spins, now) => {
    const { dateOf, daysAgo } = setClock(zone, time + now)
    let wallet = newWallet()
    for (const { after, win, refill } of spins) {
      if (refill === 0) wallet = refilled(wallet, time + after)
      wallet = withSpin(wallet, { ...losing, win }, { rtp: 0.5, sd: 2 }, time + after)
    }
    for (const [period, days] of Object.entries(PERIOD_DAYS)) {
      const within = spins.filter(({ after }) => daysAgo(time + after) < days)
      const wins = within.map(({ win }) => win).filter(Boolean)
      const figures = slotFigures(wallet, firstDateOf(period, dateOf(time + now)))
      expect(figures).toMatchObject({
        spins: within.length,
        staked: within.length * losing.bet,
        won: sum(wins),
        hits: wins.length,
        expected: (within.length * losing.bet) / 2,
        refills: { count: sumBy(within, ({ refill }) => Number(refill === 0)) },
      })
      expect(figures.biggest.map(({ record }) => record.win)).toEqual(wins.sort((a, b) => b - a).slice(0, 5))
      expect(figures.balances.at(-1)).toEqual({ x: within.length, y: wallet.balance })
    }
  })
  fc.assert(property, { numRuns: 60, seed: 15 })
})
