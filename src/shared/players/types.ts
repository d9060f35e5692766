import type { GameId } from '../games'
import type { Standing } from '../stats/totals-schema'
import type { PortraitId } from './portraits'
import type { Preferences } from './preferences-schema'

export const MAX_PLAYERS = 24
export const MAX_NAME_LENGTH = 24
export const PLAYER_FACES = [
  'pharaoh',
  'queen',
  'horus',
  'cobra',
  'mummy',
  'scarab',
] as const satisfies PortraitId[]
export type PlayerFace = (typeof PLAYER_FACES)[number]

export interface PlayerSummary {
  id: string
  name: string
  face: PlayerFace
}

export interface Players {
  all: (PlayerSummary & { preferences: Preferences; standings: Partial<Record<GameId, Standing>> })[]
  removed: Pick<PlayerSummary, 'id' | 'name'>[]
  /** The id of whoever is playing. */
  active: string
}
