import type { MatchReport } from '../../../shared/arena/types'
import type { GameId } from '../../../shared/games'
import type { Seat } from '../../../shared/table/seats'
import type { SeatedGame } from '../../table/engine/card-game'
import { transcriptsOf } from './move-record'

/** Each match is a file to read, and more opponents than this add little. */
const MAX_OPPONENTS = 12
/** The games in between must be dealt too, so a very long match is sampled from its start. */
const MAX_STRIDE = 15

/** One match's part of a bot's sample, with the match's record. */
export interface SampledMatch extends Pick<MatchReport, 'game' | 'seed' | 'fairDeals' | 'moves' | 'games'> {
  seat: Seat
  take: number
}

function evenlySpaced<T>(items: readonly T[], most: number): T[] {
  const length = Math.min(most, items.length)
  return Array.from({ length }, (_, index) => items[Math.floor((index * items.length) / length)])
}

/**
 * How many games to take from which of a bot's matches. Matches on the same deals repeat each other, so only
 * the longest is used. Otherwise the sample is spread over the opponents.
 */
export function shareOut<Match extends { games: number }>(
  matches: readonly Match[],
  sampleGames: number,
  sameDeals: boolean,
): (Match & { take: number })[] {
  const played = matches.filter(({ games }) => games > 0)
  // The shortest first, so that the longer ones make up what those lack.
  const byLength = (a: Match, b: Match): number => a.games - b.games
  const chosen = sameDeals
    ? played.sort(byLength).slice(-1)
    : evenlySpaced(played, MAX_OPPONENTS).sort(byLength)
  let wanted = sampleGames
  return chosen.flatMap((match, index) => {
    const take = Math.min(match.games, Math.ceil(wanted / (chosen.length - index)))
    wanted -= take
    return take > 0 ? [{ ...match, take }] : []
  })
}

/** Spread through each match, so that a bot which learns is not judged by its first games alone. */
export function* sampledGames(matches: readonly SampledMatch[]): Generator<SeatedGame<GameId>> {
  for (const match of matches) {
    const { games, take, seat } = match
    const widest = Math.min(MAX_STRIDE, Math.floor(games / take))
    // The first move alternates, so an even stride would see only one side of it.
    const stride = widest % 2 === 0 ? widest - 1 : widest
    let index = 0
    for (const transcript of transcriptsOf(match)) {
      if (index % stride === 0) yield { transcript, seat }
      if (++index > (take - 1) * stride) break
    }
  }
}
