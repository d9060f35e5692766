// What can be known and done with a history from the profile alone.
import type { Entry, GameEntry, Gap, History } from '../../shared/archive/schema'
import { GAME_IDS, type GameId } from '../../shared/games'
import { sumBy } from '../../shared/platform/collections'
import type { Player, Profile } from '../../shared/players/profile-schema'
import type { Occupant } from '../../shared/table/schemas'
import { isSameOccupant } from '../players/occupants'

/** One player's history of one game. */
export interface OwnedHistory {
  player: Player
  game: GameId
  history: History
}

export function historiesOf({ players }: Pick<Profile, 'players'>): OwnedHistory[] {
  return players.flatMap((player) =>
    GAME_IDS.map((game) => ({ player, game, history: player.histories[game] })),
  )
}

export function isGame(entry: Entry): entry is GameEntry {
  return !('match' in entry)
}

export function awaitsReview(entry: Entry): entry is GameEntry {
  return isGame(entry) && entry.causes === undefined
}

/** Negative if `a` comes first in a history, and 0 if they are the same entry. */
export function compareEntries(a: Pick<Entry, 'order' | 'id'>, b: Pick<Entry, 'order' | 'id'>): number {
  return a.order - b.order || Number(a.id > b.id) - Number(a.id < b.id)
}

/** Adds the opponent to the history's list if they are new to it. */
export function opponentNumber({ opponents }: History, opponent: Occupant): number {
  const known = opponents.findIndex((each) => isSameOccupant(each, opponent))
  return known >= 0 ? known : opponents.push({ ...opponent }) - 1
}

/** The fields that place a new entry at the end of a history. */
export function nextPlace(
  history: History,
  opponent: Occupant,
  now: number,
): Pick<Entry, 'order' | 'finishedAt' | 'opponent'> {
  const last = history.pending.at(-1)?.order ?? history.parts.at(-1)?.last ?? -1
  return { order: Math.max(now, last + 1), finishedAt: now, opponent: opponentNumber(history, opponent) }
}

/** How many of each can be read. */
export function countEntries({ parts, pending }: History): { games: number; matches: number } {
  const present = parts.filter(({ missing }) => !missing)
  const pendingGames = pending.filter(isGame).length
  return {
    games: sumBy(present, ({ games }) => games) + pendingGames,
    matches: sumBy(present, ({ matches }) => matches) + pending.length - pendingGames,
  }
}

/** For a history that goes where its missing files cannot follow: they become gaps. */
export function withoutMissingParts(history: History): History {
  const gaps = history.parts.flatMap(({ missing, games, matches, last }, index): Gap[] =>
    missing ? [{ from: history.parts[index - 1]?.last ?? 0, to: last, entries: games + matches }] : [],
  )
  return {
    ...history,
    parts: history.parts.filter(({ missing }) => !missing),
    gaps: [...history.gaps, ...gaps],
  }
}
