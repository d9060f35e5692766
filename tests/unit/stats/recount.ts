// Counts totals the plain way, from a list of entries, for the app's own counting to be compared with.
import { expect } from 'vitest'
import { sum } from '../../../src/shared/platform/collections'
import { CAUSES } from '../../../src/shared/stats/categories'
import { overallTally } from '../../../src/shared/stats/types'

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

export const outcomeOf = ({ match, result, seat }) =>
  match ?? (result.winner === null ? 'draws' : result.winner === seat ? 'wins' : 'losses')

function expectFigures(figures, game, games) {
  const playedOut = games.filter(({ conceded }) => !conceded)
  const busts = (side) => playedOut.filter((each) => game === 'blackjack' && each[side] > 21)
  const compared = playedOut.filter((each) => ![...busts('own'), ...busts('theirs')].includes(each))
  const halvesOf = (list) => list.map(({ outcome }) => ['losses', 'draws', 'wins'].indexOf(outcome))
  const { skill, ...counted } = figures
  expect(counted).toEqual({
    first: tallyOf(games.filter(({ seat, transcript }) => transcript.first === seat)),
    second: tallyOf(games.filter(({ seat, transcript }) => transcript.first !== seat)),
    form: { count: games.length, stride: 1, sums: halvesOf(games) },
    margins: spreadOf(compared.map(({ own, theirs }) => (game === 'duel' ? theirs - own : own - theirs))),
    points: spreadOf(compared.map(({ own }) => own)),
    busts: { own: busts('own').length, theirs: busts('theirs').length },
  })
  const reviewed = games.filter(({ causes }) => causes)
  expect(skill.results.sums).toEqual(halvesOf(reviewed).map((half) => 500 * half - 500))
  expect(skill.fortunes.sums).toEqual(reviewed.map(({ review }) => review.luck))
  expect(skill.accuracy.sums).toEqual(reviewed.flatMap(({ review }) => review.accuracy ?? []))
  expect(skill.swing).toBe(sum(reviewed.map(({ review }) => review.luck ** 2)))
  expect(CAUSES.map((cause) => skill.causes[cause])).toEqual(
    CAUSES.map((_, index) => sum(reviewed.map(({ causes }) => causes[index]))),
  )
  if (playedOut.length === games.length) expect(skill.causes.conceded).toBe(0)
}

/** For up to 128 games, beyond which a chart's points merge. */
export function expectTotalsOf(entries, game, totals) {
  const seen = entries.map((entry) => ({
    ...entry,
    outcome: outcomeOf(entry),
    own: entry.result?.points[entry.seat],
    theirs: entry.result?.points[1 - entry.seat],
  }))
  const all = seen.filter(({ match }) => !match)
  const scopes = {
    all,
    coached: all.filter(({ coached }) => coached),
    unaided: all.filter(({ coached }) => !coached),
  }
  for (const [name, games] of Object.entries({ ...scopes, matches: seen.filter(({ match }) => match) })) {
    expect(overallTally(totals, name)).toEqual(tallyOf(games))
    expect(totals.streaks[name]).toEqual(streaksOf(games))
    for (const { opponent, tallies } of totals.rivalries) {
      expect(tallies[name]).toEqual(tallyOf(games.filter((each) => each.opponent.id === opponent.id)))
    }
    if (name in scopes) expectFigures(totals.figures[name], game, games)
  }
}
