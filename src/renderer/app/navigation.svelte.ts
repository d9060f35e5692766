import type { MenuCommand, ScreenId } from '../../shared/app/screens'
import type { PlayedGame } from '../../shared/arena/types'
import type { GameId } from '../../shared/games'
import type { Table } from '../../shared/table/schemas'
import { appState, GAME_IDS } from './app-state.svelte'
import { on } from './bridge'

/** A game that is over: from a table, from the history or from the arena. */
export type PastGame = Pick<Table, 'game' | 'seats' | 'transcript' | 'conceded'> & {
  /** From the arena, where a fault overrules the cards, even one that comes after the last move. */
  scored?: Pick<PlayedGame, 'result' | 'faulted'>
}

/** A screen that is not in the navigation bar. It replaces the one that it was opened from, until it is closed. */
export type OverlayRoute = { to: 'replay'; past: PastGame } | { to: 'practice'; game: GameId }

const start = appState.startScreen ?? appState.settings.lastGame
const practiceGame = appState.practiceGame ?? GAME_IDS[0]

class Navigation {
  screen = $state<ScreenId>(start === 'practice' ? practiceGame : start)
  /** The last one is on screen. */
  overlays = $state.raw<OverlayRoute[]>(start === 'practice' ? [{ to: 'practice', game: practiceGame }] : [])
  help = $state<'keys' | 'about' | null>(null)
  /** The stamp of a game that has just begun, until a table has shown its deal. */
  undealt: string | null = null

  go(command: MenuCommand): void {
    if (command === 'keys' || command === 'about') this.help = command
    else [this.screen, this.overlays] = [command, []]
  }

  open(overlay: OverlayRoute): void {
    this.overlays = [...this.overlays, overlay]
  }

  back(): void {
    this.overlays = this.overlays.slice(0, -1)
  }
}

export const navigation = new Navigation()

on('menu', (command) => navigation.go(command))
