import type { Profile } from '../../shared/players/profile-schema'
import { SERIES } from '../../shared/stats/categories'
import { emptyTallies, RIVALRIES_KEPT, type GameTotals, type Rivalry } from '../../shared/stats/totals-schema'
import type { Occupant } from '../../shared/table/schemas'
import { addTallies } from '../../shared/table/tally'

function strengthOf(occupant: Occupant): number | undefined {
  return occupant.kind === 'bot' ? occupant.strength : undefined
}

function isSame(a: Occupant, b: Occupant): boolean {
  return a.kind === b.kind && a.id === b.id && strengthOf(a) === strengthOf(b)
}

/** Users' bots, set strengths and removed players come and go without end. */
function isPassing({ players }: Profile, opponent: Occupant): boolean {
  if (opponent.kind === 'person') return !players.some(({ id }) => id === opponent.id)
  return opponent.kind === 'script' || opponent.strength !== undefined
}

/** Folds the passing opponent who was played least lately into the rest. */
function makeRoom(profile: Profile, { rivalries, others }: GameTotals): void {
  const index = rivalries.findIndex(({ opponent }) => isPassing(profile, opponent))
  const [{ tallies }] = rivalries.splice(Math.max(0, index), 1)
  for (const series of SERIES) others[series] = addTallies(others[series], tallies[series])
}

/** The rivalry with an opponent who has just been played, which is begun if it is new. */
export function rivalryWith(profile: Profile, totals: GameTotals, opponent: Occupant): Rivalry {
  const { rivalries } = totals
  const index = rivalries.findLastIndex((known) => isSame(known.opponent, opponent))
  const rivalry: Rivalry = index < 0 ? { opponent, tallies: emptyTallies() } : rivalries.splice(index, 1)[0]
  if (rivalries.length === RIVALRIES_KEPT) makeRoom(profile, totals)
  rivalries.push(rivalry)
  return rivalry
}
