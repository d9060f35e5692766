export type Seat = 0 | 1

/** One value for each seat. */
export type Pair<T> = readonly [T, T]

/** Whom a view is for: one seat, someone who may know no secret, or someone who may know them all. */
export type Viewer = Seat | 'onlooker' | 'open'

export const SEATS: Pair<Seat> = [0, 1]

export function other(seat: Seat): Seat {
  return seat === 0 ? 1 : 0
}

export function bySeat<T>(make: (seat: Seat) => T): Pair<T> {
  return [make(0), make(1)]
}

/** The pair in which `seat` has `mine` and the other seat has `theirs`. */
export function pairFor<T>(seat: Seat, mine: T, theirs: T): Pair<T> {
  return seat === 0 ? [mine, theirs] : [theirs, mine]
}

export function seesSecretsOf(viewer: Viewer, seat: Seat): boolean {
  return viewer === seat || viewer === 'open'
}
