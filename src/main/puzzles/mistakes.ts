import type { GameId } from '../../shared/games'
import { Refusal } from '../../shared/platform/refusal'
import type { Profile } from '../../shared/players/profile-schema'
import type { Mistake, PastMistake, Position } from '../../shared/puzzles/types'
import type { HistoryEntry } from '../../shared/stats/types'
import type { Occupant } from '../../shared/table/schemas'
import { other, type Pair } from '../../shared/table/seats'
import type { Archive } from '../archive/archive'
import type { HistoryReader } from '../archive/history-reader'
import { activePlayer } from '../players/players'
import { puzzlesOf } from '../puzzle-games'
import { isLegal } from '../table/engine/transcripts'
import { specOf } from '../table/opponents'
import type { TableThread } from '../table/tasks'
import { mistakeKey, progressOf } from './progress'

/** Each is reviewed while the player waits. */
const GAMES_SEARCHED = 12
const MISTAKES_LISTED = 6

interface PlayedGame extends Position {
  game: GameId
  seats: Pair<Occupant>
}

function costliestFirst<M extends Mistake>(mistakes: readonly M[]): M[] {
  return mistakes.toSorted((a, b) => b.cost - a.cost)
}

/** The latest that were not flawless, oldest first. */
function gamesToSearch(reader: HistoryReader): HistoryEntry[] {
  const games: HistoryEntry[] = []
  for (const played of reader.latestGames((row) => row.accuracy !== 100)) {
    if (games.unshift(played) === GAMES_SEARCHED) break
  }
  return games.filter(({ game, transcript }) => isLegal(game, transcript))
}

/** Finds the choices that are worth trying again, by the reviews of the games that they were made in. */
export class MistakeFinder {
  /** For the games of the latest search, by record and seat. */
  private known = new Map<string, Mistake[]>()

  constructor(private readonly thread: TableThread) {}

  async worstIn(played: PlayedGame): Promise<Mistake | null> {
    if (!isLegal(played.game, played.transcript)) throw new Refusal('illegal')
    return costliestFirst(await this.mistakesIn(played)).at(0) ?? null
  }

  async latestOf(profile: Profile, archive: Archive, game: GameId): Promise<PastMistake[]> {
    const player = activePlayer(profile)
    const games = await archive.read((readers) => gamesToSearch(readers[game]))
    const known = new Map<string, Mistake[]>()
    const found = new Map<string, PastMistake>()
    // One at a time, so that a move never waits behind more than one review.
    for (const played of games) {
      const { id, seat, seats, finishedAt } = played
      const mistakes = this.known.get(`${id}:${seat}`) ?? (await this.mistakesIn(played))
      known.set(`${id}:${seat}`, mistakes)
      for (const mistake of mistakes)
        found.set(mistakeKey(mistake), { ...mistake, opponent: seats[other(seat)], finishedAt })
    }
    this.known = known
    for (const key of progressOf(player, game).corrected) found.delete(key)
    return costliestFirst([...found.values()]).slice(0, MISTAKES_LISTED)
  }

  private async mistakesIn({ game, transcript, seats, seat }: PlayedGame): Promise<Mistake[]> {
    const opponent = specOf(game, seats[other(seat)])?.id ?? null
    const review = await this.thread.call('review', { game, transcript, seat, opponent })
    return puzzlesOf(game).mistakesIn(review, { transcript, seat })
  }
}
