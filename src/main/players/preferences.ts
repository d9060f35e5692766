import { GAME_IDS, type GameId } from '../../shared/games'
import type { GamePreferences, Preferences } from '../../shared/players/preferences-schema'
import type { Player, Profile } from '../../shared/players/profile-schema'
import type { Settings } from '../../shared/settings/schema'
import type { StoredFile } from '../platform/storage/stored-file'
import { activePlayer } from './players'
import type { ProfileFile } from './profile'

export function setPreferences(player: Player, game: GameId, changes: Partial<GamePreferences>): void {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined)
  if (given.length === 0) return
  player.preferences[game] = { ...player.preferences[game], ...Object.fromEntries(given) }
}

/** Format 1 kept one set of preferences in the settings. They go to whoever was playing last. */
export function applySharedPreferences(profile: Profile, shared: Preferences): void {
  for (const game of GAME_IDS) setPreferences(activePlayer(profile), game, shared[game] ?? {})
}

/** Removes them from the settings only once the profile has saved them. */
export function moveSharedPreferences(settings: StoredFile<Settings>, profile: ProfileFile): void {
  const shared = settings.data.sharedPreferences
  if (!shared) return
  profile.change((data) => applySharedPreferences(data, shared))
  if (profile.flush()) settings.change((data) => delete data.sharedPreferences)
}
