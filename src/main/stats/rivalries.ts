import type { Player } from '../../shared/players/profile-schema'
import { TALLY_KINDS } from '../../shared/stats/categories'
import { emptyTallies, RIVALRIES_KEPT, type GameTotals, type Rivalry } from '../../shared/stats/totals-schema'
import type { Occupant } from '../../shared/table/schemas'
import { addTallies } from '../../shared/table/tally'
import { isSameOccupant } from '../players/occupants'

/** There is no limit to the number of users' bots, removed players and strengths in old records. */
function isTemporary(players: readonly Player[], opponent: Occupant): boolean {
  if (opponent.kind === 'person') return !players.some(({ id }) => id === opponent.id)
  return opponent.kind === 'script' || opponent.strength !== undefined
}

/** Merges the least recently played temporary opponent into `others`. */
function dropOneRivalry(players: readonly Player[], { rivalries, others }: GameTotals): void {
  const index = rivalries.findIndex(({ opponent }) => isTemporary(players, opponent))
  const [{ tallies }] = rivalries.splice(Math.max(0, index), 1)
  for (const kind of TALLY_KINDS) others[kind] = addTallies(others[kind], tallies[kind])
}

/** The rivalry with an opponent who has just been played, created if it is new, and moved to the end of the list. */
export function rivalryWith(players: readonly Player[], totals: GameTotals, opponent: Occupant): Rivalry {
  const { rivalries } = totals
  const index = rivalries.findLastIndex((known) => isSameOccupant(known.opponent, opponent))
  const rivalry: Rivalry = index < 0 ? { opponent, tallies: emptyTallies() } : rivalries.splice(index, 1)[0]
  if (rivalries.length === RIVALRIES_KEPT) dropOneRivalry(players, totals)
  rivalries.push(rivalry)
  return rivalry
}
