import * as z from 'zod'
import type { GameId } from '../games'
import { gives, takes } from '../platform/call'
import type { Notice } from '../platform/notices'
import type { Players } from '../players/types'
import type { Settings } from '../settings/schema'
import type { GameSummary } from '../table/game-summary'
import type { MenuCommand, ScreenId } from './screens'
import type { ZoomStep } from './window'

/** All that the page needs before it draws anything. */
export interface AppState {
  settings: Settings
  players: Players
  games: Record<GameId, GameSummary>
  /** The game on the active player's practice table. */
  practiceGame: GameId | null
  notices: Notice[]
  /** The screen that the app was asked to open at, if any. */
  startScreen: ScreenId | null
  /** The most that the window has room for. */
  largestZoom: number
  version: string
  dataFolder: string
}

const jobName = z.enum(['simulation', 'sessions', 'estimate', 'jump', 'contest', 'report', 'transfer'])
export type JobName = z.infer<typeof jobName>

export const appCalls = {
  'app:state': gives<AppState>(),
  'app:showData': gives<void>(),
  'notices:dismiss': gives<Notice[]>(),
  'job:cancel': takes({ name: jobName }).gives<void>(),
}

export interface AppEvents {
  notices: Notice[]
  menu: MenuCommand
  zoom: ZoomStep
  largestZoom: number
  /** The system is about to show a dialog over the window. */
  dialog: undefined
}
