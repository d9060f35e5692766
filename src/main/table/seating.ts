import type { Occupant } from '../../shared/table/schemas'
import { other, pairFor, type Pair, type Seat } from '../../shared/table/seats'

/** Nobody can sit in both seats, and a table seats one of the user's bots at most. */
export function canSitTogether([a, b]: Pair<Occupant>): boolean {
  if (a.kind !== b.kind || a.kind === 'bot') return true
  return a.kind === 'person' && a.id !== b.id
}

/** Puts `occupant` in a seat. If they cannot face the other occupant, the one whom they replace takes that other seat. */
export function withOccupant(seats: Pair<Occupant>, seat: Seat, occupant: Occupant): Pair<Occupant> {
  const wanted = pairFor(seat, occupant, seats[other(seat)])
  return canSitTogether(wanted) ? wanted : pairFor(seat, occupant, seats[seat])
}
