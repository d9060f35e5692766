// Compares the profile after a kill with the one before the run, and with what the page showed.
import assert from 'node:assert/strict'
import { framesOf } from '../../../src/main/table/engine/transcripts'
import { resultOf } from '../../../src/main/table/lifecycle'
import { rankOf, suitOf } from '../../../src/shared/blackjack/types'
import { ALLOWANCE } from '../../../src/shared/slots/wallet-schema'
import { overallTally } from '../../../src/shared/stats/types'
import { outcomeFor } from '../../../src/shared/table/tally'

const RANK_NAMES = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' }
const nameOf = (card) => `${RANK_NAMES[rankOf(card)] ?? rankOf(card)} of ${suitOf(card)}`

function assertStartsWith(whole, start, message) {
  assert.deepEqual(whole.slice(0, start.length), start, message)
}

function auditTotals(game, before, after, finished) {
  const [was, is] = [before, after].map(({ players }) => players[0].totals[game])
  const expected = overallTally(was, 'all')
  for (const { result } of finished) expected[outcomeFor(0, result.winner)]++
  assert.deepEqual(overallTally(is, 'all'), expected, 'The totals must count each finished game once')

  const reviewed = ({ records }) => records.filter((record) => record.game === game && record.review)
  const known = new Set(reviewed(before).map(({ id }) => id))
  assert.equal(
    is.figures.all.skill.results.count - was.figures.all.skill.results.count,
    reviewed(after).filter(({ id }) => !known.has(id)).length,
    'The totals must count each review once',
  )
}

/** Gives the number of results that were shown for the first time. */
function auditTable(game, before, after, snapshots) {
  const [was, is] = [before, after].map(({ players }) => players[0].tables[game])
  const finished = after.records.filter(
    (record) => record.game === game && !before.records.some(({ id }) => id === record.id),
  )
  auditTotals(game, before, after, finished)
  if (snapshots.length === 0) return 0

  const wasOver = Boolean(resultOf(was))
  const games = [...(wasOver ? [was] : []), ...finished, ...(resultOf(is) ? [] : [is])]
  assert.equal(new Set(games.map(({ id }) => id)).size, games.length, 'A game must be recorded once')
  assert.equal(games.at(-1).id, is.id, 'The game on the table must be recorded once it is over')
  assert.deepEqual(
    [games[0].id, games[0].transcript.deal],
    [was.id, was.transcript.deal],
    'The same game must resume',
  )
  assertStartsWith(games[0].transcript.moves, was.transcript.moves, 'A game must resume with its moves')
  assert.ok(games.length <= snapshots.at(-1).game + 2, 'No more games may be stored than were played')

  for (const { game: index, points, moves, hand } of snapshots) {
    assert.ok(games[index], 'A game that was shown must be stored')
    const { transcript } = games[index]
    assertStartsWith(transcript.moves, moves, 'The moves that were shown must be stored')
    if (points)
      assert.deepEqual(resultOf(games[index])?.points, points, 'A result that was shown must be stored')
    if (hand) {
      const dealt = framesOf(game, transcript).at(-1).view.hands[0].map(nameOf)
      assertStartsWith(dealt, hand.split(', '), 'The cards that were shown must be stored')
    }
  }
  return new Set(snapshots.filter(({ points }) => points).map(({ game }) => game)).size - Number(wasOver)
}

/** Gives the number of new spins that were shown. The balance is worked out from what the page said of them. */
function auditWallet(before, after, snapshots) {
  const [was, is] = [before, after].map(({ players }) => players[0].wallet)
  const spins = new Map(snapshots.flatMap(({ spins }) => spins).map(([number, ...sums]) => [number, sums]))
  const latestShown = Math.max(was.spins, ...spins.keys())
  assert.ok(is.spins >= latestShown, 'A spin that was shown must be stored')
  assert.ok(is.spins <= latestShown + 2, 'No more spins may be stored than were played')
  for (const { number, record } of is.recent) {
    if (!spins.has(number)) spins.set(number, [record.bet, record.win])
    assert.deepEqual([record.bet, record.win], spins.get(number), 'A spin must be stored as it was shown')
  }

  let { staked, won } = was
  for (let number = was.spins + 1; number <= is.spins; number++) {
    staked += spins.get(number)[0]
    won += spins.get(number)[1]
  }
  assert.deepEqual(
    { staked: is.staked, won: is.won, balance: is.balance },
    { staked, won, balance: ALLOWANCE * (1 + is.refills.count) + won - staked },
    'The wallet must be its start plus refills and wins, minus stakes',
  )
  return latestShown - was.spins
}

/** Throws at the first thing that was lost or counted twice. Gives the number of results that it checked. */
export function audit(screen, before, after, snapshots) {
  const seenAt = (where) => (where === screen ? snapshots : [])
  for (const game of ['duel', 'blackjack'].filter((game) => game !== screen)) {
    const [was, is] = [before, after].map(({ players }) => players[0].tables[game])
    assert.deepEqual(is, was, 'A game that was not played must stay as it was')
  }
  return (
    auditTable('duel', before, after, seenAt('duel')) +
    auditTable('blackjack', before, after, seenAt('blackjack')) +
    auditWallet(before, after, seenAt('slots'))
  )
}
