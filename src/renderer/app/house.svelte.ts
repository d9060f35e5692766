import type { Input } from '../../shared/contract'
import type { PlayerSummary } from '../../shared/players'
import { call, on } from './bridge'

/** The page's copy of the settings, the players and the bots. No screen is drawn before it has arrived. */
export const house = $state(await call('house:state'))

on('notices', (notices) => (house.notices = notices))

export async function changeSettings(changes: Input<'settings:change'>): Promise<void> {
  house.settings = await call('settings:change', changes)
}

export function playerWith(id: string): PlayerSummary | undefined {
  return house.players.all.find((player) => player.id === id)
}

export function activePlayer(): PlayerSummary {
  return playerWith(house.players.active) ?? house.players.all[0]
}
