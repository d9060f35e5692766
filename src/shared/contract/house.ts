import * as z from 'zod'
import type { GameId } from '../games'
import type { Notice } from '../notices'
import type { GameSummary } from '../personas'
import type { MenuCommand, Place } from '../places'
import type { Players } from '../players'
import { id } from '../stored/basics'
import { preferenceFields } from '../stored/preferences'
import { playerFace, playerName } from '../stored/profile'
import { settingsFields, type Settings } from '../stored/settings'
import { gameId } from '../stored/table'
import { gives, takes } from './call'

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
