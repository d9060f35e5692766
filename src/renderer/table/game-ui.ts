import type { Component } from 'svelte'
import type { GameId, Leaks, Milestone } from '../../shared/games'
import type { Figures } from '../../shared/stats/totals-schema'
import type { TableId } from '../../shared/table/schemas'
import type { PastGame } from '../app/navigation.svelte'
import type { PuzzleUi } from '../puzzles/puzzle-ui'
import type { Bar } from '../ui/charts/chart'
import type { MoveApi } from './bot-api'

/** A card game's one definition in the page. Its parts are loaded when they are first wanted. */
export interface GameUi<G extends GameId = GameId> {
  icon: Component
  /** Its set-up and its table, for real games or for practice. */
  loadScreen(): Promise<{ default: Component<{ id: TableId }> }>
  loadReplay(): Promise<{ default: Component<{ past: PastGame }> }>
  loadStats(): Promise<{ stats: GameStatsUi<G> }>
  loadLeaks(): Promise<{ leaksUi: GameLeaksUi<G> }>
  loadPuzzles(): Promise<{ puzzleUi: PuzzleUi<G> }>
  /** For the list of keys: what each does, and then its keys. */
  keys(): [meaning: string, ...keys: string[]][]
  moveApi(): MoveApi
}

/** What a game adds to the statistics that all games have. */
export interface GameStatsUi<G extends GameId> {
  /** The bars of the chart of how its games ended. */
  endings(figures: Figures): Bar[]
  tiles?(figures: Figures): { name: string; value: string; note: string }[]
  milestoneIcons: Record<Milestone<G>, Component>
  Panel?: Component
}

/**
 * How a game shows a bot's costliest habits. It is `leaksUi` in the game's `leaks/index.ts`, where the main
 * process finds it too, for the report and the command line. So it may use nothing that needs a window.
 */
export interface GameLeaksUi<G extends GameId = GameId> {
  /** `level` is that of its headings. */
  View: Component<{ leaks: Leaks<G>; level: number }>
  /** The same in a few sentences. */
  describe(leaks: Leaks<G>): string[]
}
