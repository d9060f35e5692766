import { OTHER_SCREENS, type ScreenId } from '../../shared/app/screens'
import type { Input } from '../../shared/contract'
import type { GameId } from '../../shared/games'
import type { GamePreferences } from '../../shared/players/preferences-schema'
import type { Players, PlayerSummary } from '../../shared/players/types'
import { language } from '../locales/language.svelte'
import { animationSpeed } from '../ui/motion.svelte'
import { setVolume } from '../ui/sound'
import { call, on } from './bridge'

/** The page's copy of the settings, the players and the bots. No screen is drawn before it has arrived. */
export const appState = $state(await call('app:state'))

export const GAME_IDS = Object.keys(appState.games) as GameId[]
export const SCREEN_IDS: ScreenId[] = [...GAME_IDS, ...OTHER_SCREENS]

export function isCardGame(screen: string): screen is GameId {
  return screen in appState.games
}

function applySettings(): void {
  const { settings } = appState
  language.current = settings.language
  animationSpeed.current = settings.speed
  setVolume(settings.muted ? 0 : settings.volume)
}

applySettings()
on('notices', (notices) => (appState.notices = notices))
on('largestZoom', (zoom) => (appState.largestZoom = zoom))

export async function changeSettings(changes: Input<'settings:change'>): Promise<void> {
  appState.settings = await call('settings:change', changes)
  applySettings()
}

/** After an import, which may have replaced all of it. */
export async function reloadAppState(): Promise<void> {
  Object.assign(appState, await call('app:state'))
  applySettings()
}

/** A player's choices for a card game. `bot` is empty until they have chosen one. */
export function preferencesOf(game: GameId, id = appState.players.active): GamePreferences {
  const { bot = '', coach = false, paused = false } = playerWith(id)?.preferences[game] ?? {}
  return { bot, coach, paused }
}

export async function changePreferences(
  game: GameId,
  changes: Partial<GamePreferences>,
  id = appState.players.active,
): Promise<void> {
  appState.players = await call('players:prefer', { id, game, ...changes })
}

/** A finished game or a reset changes a player's standing, and no answer to those says so. */
export async function reloadPlayers(): Promise<void> {
  appState.players = await call('players:list')
}

export function playerWith(id: string): Players['all'][number] | undefined {
  return appState.players.all.find((player) => player.id === id)
}

export function activePlayer(): PlayerSummary {
  return playerWith(appState.players.active) ?? appState.players.all[0]
}
