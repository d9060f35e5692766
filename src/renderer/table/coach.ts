// The coach's calls serve every game, so these give their answers the types of one.
import type { Advice, GameId, Review } from '../../shared/games'
import type { Position } from '../../shared/table/calls'
import type { Seat } from '../../shared/table/seats'
import { call } from '../app/bridge'
import type { PastGame } from '../app/navigation.svelte'

export async function askAdvice<G extends GameId>(game: G, at: Position, seat: Seat): Promise<Advice<G>> {
  return (await call('coach:advise', { game, ...at, seat })) as Advice<G>
}

export async function askReview<G extends GameId>(
  game: G,
  { transcript, seats }: Pick<PastGame, 'transcript' | 'seats'>,
  seat: Seat,
): Promise<Review<G>> {
  return (await call('coach:review', { game, transcript, seats, seat })) as Review<G>
}
