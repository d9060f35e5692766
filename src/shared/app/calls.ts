import * as z from 'zod'
import type { GameId } from '../games'
import { gives, takes } from '../platform/call'
import type { Notice } from '../platform/notices'
import { id } from '../platform/schemas'
import { preferenceFields } from '../players/preferences-schema'
import { playerFace, playerName } from '../players/profile-schema'
import type { Players } from '../players/types'
import { settingsFields, type Settings } from '../settings/schema'
import type { GameSummary } from '../table/game-summary'
import { gameId } from '../table/schemas'
import type { MenuCommand, Place } from './screens'

/** All that the page needs before it draws anything. */
export interface HouseState {
  settings: Settings
  players: Players
  games: Record<GameId, GameSummary>
  /** The game on the active player's practice table. */
  practiceGame: GameId | null
  notices: Notice[]
  /** The place that the app was asked to open at, if any. */
  entrance: Place | null
  version: string
  dataFolder: string
}

const jobName = z.enum(['simulation', 'contest'])
export type JobName = z.infer<typeof jobName>

export const houseCalls = {
  'house:state': gives<HouseState>(),
  'house:showData': gives<void>(),
  'notices:dismiss': gives<Notice[]>(),
  'settings:change': takes(
    z.object(settingsFields).omit({ window: true, sharedPreferences: true }).partial().shape,
  ).gives<Settings>(),
  'players:add': takes({ name: playerName, face: playerFace }).gives<Players>(),
  'players:edit': takes({ id, name: playerName, face: playerFace }).gives<Players>(),
  'players:prefer': takes({
    id,
    game: gameId,
    ...z.object(preferenceFields).partial().shape,
  }).gives<Players>(),
  'players:switch': takes({ id }).gives<Players>(),
  'players:remove': takes({ id }).gives<Players>(),
  'job:cancel': takes({ name: jobName }).gives<void>(),
}

export interface HouseEvents {
  notices: Notice[]
  menu: MenuCommand
  /** The system is about to show a dialog over the window. */
  dialog: undefined
}
