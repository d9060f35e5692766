import type { Input } from '../../shared/contract'
import type { GameId } from '../../shared/games'
import type { Players, PlayerSummary } from '../../shared/players'
import type { GamePreferences } from '../../shared/stored/preferences'
import { call, on } from './bridge'

/** The page's copy of the settings, the players and the bots. No screen is drawn before it has arrived. */
export const house = $state(await call('house:state'))

on('notices', (notices) => (house.notices = notices))

export async function changeSettings(changes: Input<'settings:change'>): Promise<void> {
  house.settings = await call('settings:change', changes)
}

/** A player's choices for a card game. `bot` is empty until they have chosen one. */
export function preferencesOf(game: GameId, id = house.players.active): GamePreferences {
  const { bot = '', strength = 0.5, coach = false, paused = false } = playerWith(id)?.preferences[game] ?? {}
  return { bot, strength, coach, paused }
}

export async function changePreferences(
  game: GameId,
  changes: Partial<GamePreferences>,
  id = house.players.active,
): Promise<void> {
  house.players = await call('players:prefer', { id, game, ...changes })
}

export function playerWith(id: string): Players['all'][number] | undefined {
  return house.players.all.find((player) => player.id === id)
}

export function activePlayer(): PlayerSummary {
  return playerWith(house.players.active) ?? house.players.all[0]
}
