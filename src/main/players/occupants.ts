import type { GameId } from '../../shared/games'
import type { Profile } from '../../shared/players/profile-schema'
import type { Occupant } from '../../shared/table/schemas'

function strengthOf(occupant: Occupant): number | undefined {
  return occupant.kind === 'bot' ? occupant.strength : undefined
}

export function isSameOccupant(a: Occupant, b: Occupant): boolean {
  return a.id === b.id && a.kind === b.kind && strengthOf(a) === strengthOf(b)
}

/** Every occupant that the profile refers to for a game: at its tables, in its set-ups, in rivalries and in histories. */
export function occupantsOf({ players }: Profile, game: GameId): Occupant[] {
  return players.flatMap(({ tables, setups, totals, histories }) => [
    ...Object.values(tables).flatMap((table) => (table?.game === game ? table.seats : [])),
    ...(setups[game]?.seats ?? []),
    ...totals[game].rivalries.map(({ opponent }) => opponent),
    ...histories[game].opponents,
  ])
}

/** The ids of the user's bots that the profile names. */
export function scriptIdsOf(profile: Profile, game: GameId): Set<string> {
  return new Set(occupantsOf(profile, game).flatMap(({ kind, id }) => (kind === 'script' ? id : [])))
}

/** Gives bots new ids all through the profile. It changes them in place, so a move under way sees them too. */
export function renameScripts(profile: Profile, game: GameId, newIds: ReadonlyMap<string, string>): void {
  for (const occupant of new Set(occupantsOf(profile, game))) {
    if (occupant.kind === 'script') occupant.id = newIds.get(occupant.id) ?? occupant.id
  }
  const versions = Object.entries(profile.botVersions[game] ?? {})
  if (versions.length === 0) return
  profile.botVersions[game] = Object.fromEntries(
    versions.map(([id, version]) => [newIds.get(id) ?? id, version]),
  )
}
