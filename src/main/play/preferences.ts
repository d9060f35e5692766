import { GAME_IDS, type GameId } from '../../shared/games'
import type { GamePreferences } from '../../shared/stored/preferences'
import type { Player } from '../../shared/stored/profile'
import type { Settings } from '../../shared/stored/settings'
import type { StoredFile } from '../storage/stored-file'
import { activePlayer } from './players'
import type { ProfileFile } from './profile'

export function setPreferences(player: Player, game: GameId, changes: Partial<GamePreferences>): void {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined)
  player.preferences[game] = { ...player.preferences[game], ...Object.fromEntries(given) }
}

/**
 * Format 1 kept one set of preferences in the settings. They go to whoever was playing last, and leave the
 * settings only once the profile has saved them.
 */
export function moveSharedPreferences(settings: StoredFile<Settings>, profile: ProfileFile): void {
  const shared = settings.data.sharedPreferences
  if (!shared) return
  profile.change((data) => {
    for (const game of GAME_IDS) setPreferences(activePlayer(data), game, shared[game] ?? {})
  })
  if (profile.flush()) settings.change((data) => delete data.sharedPreferences)
}
