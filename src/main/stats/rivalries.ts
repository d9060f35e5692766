import type { Profile } from '../../shared/players/profile-schema'
import { TALLY_KINDS } from '../../shared/stats/categories'
import { emptyTallies, RIVALRIES_KEPT, type GameTotals, type Rivalry } from '../../shared/stats/totals-schema'
import type { Occupant } from '../../shared/table/schemas'
import { addTallies } from '../../shared/table/tally'

function strengthOf(occupant: Occupant): number | undefined {
  return occupant.kind === 'bot' ? occupant.strength : undefined
}

function isSameOpponent(a: Occupant, b: Occupant): boolean {
  return a.kind === b.kind && a.id === b.id && strengthOf(a) === strengthOf(b)
}

/** There is no limit to the number of users' bots, removed players and strengths in old records. */
function isTemporary({ players }: Profile, opponent: Occupant): boolean {
  if (opponent.kind === 'person') return !players.some(({ id }) => id === opponent.id)
  return opponent.kind === 'script' || opponent.strength !== undefined
}

/** Merges the least recently played temporary opponent into `others`. */
function dropOneRivalry(profile: Profile, { rivalries, others }: GameTotals): void {
  const index = rivalries.findIndex(({ opponent }) => isTemporary(profile, opponent))
  const [{ tallies }] = rivalries.splice(Math.max(0, index), 1)
  for (const kind of TALLY_KINDS) others[kind] = addTallies(others[kind], tallies[kind])
}

/** The rivalry with an opponent who has just been played, created if it is new, and moved to the end of the list. */
export function rivalryWith(profile: Profile, totals: GameTotals, opponent: Occupant): Rivalry {
  const { rivalries } = totals
  const index = rivalries.findLastIndex((known) => isSameOpponent(known.opponent, opponent))
  const rivalry: Rivalry = index < 0 ? { opponent, tallies: emptyTallies() } : rivalries.splice(index, 1)[0]
  if (rivalries.length === RIVALRIES_KEPT) dropOneRivalry(profile, totals)
  rivalries.push(rivalry)
  return rivalry
}
