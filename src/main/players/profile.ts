import * as z from 'zod'
import { GAME_IDS } from '../../shared/games'
import { recordOf } from '../../shared/platform/collections'
import { profile, type Profile } from '../../shared/players/profile-schema'
import { MAX_PLAYERS } from '../../shared/players/types'
import { emptyGameTotals } from '../../shared/stats/totals-schema'
import type { Format } from '../platform/storage/format'
import type { StoredFile } from '../platform/storage/stored-file'
import { isLegal } from '../table/engine/transcripts'
import { profileFrom1 } from './migrations'
import { newPlayer } from './players'

export type ProfileFile = StoredFile<Profile>

/** Checks what a schema cannot: that player ids are unique and exist, and that the saved games follow the rules. */
function isConsistent({ players, active }: Profile): boolean {
  const ids = new Set(players.map((player) => player.id))
  const tables = players.flatMap((player) => Object.entries(player.tables))
  return (
    ids.size === players.length &&
    ids.has(active) &&
    tables.every(
      ([tableId, { game, transcript, seats }]) =>
        (tableId === 'practice' || tableId === game) &&
        isLegal(game, transcript) &&
        seats.every(({ kind, id }) => kind !== 'person' || ids.has(id)),
    )
  )
}

const hasTotals = z.object({ players: z.array(z.object({ totals: z.object({}) })).max(MAX_PLAYERS) })

/** A game that was added to Parlour after the file was written has no totals for any player. They start empty. */
function withNewGames(data: unknown): unknown {
  if (!hasTotals.validate(data)) return data
  const added = GAME_IDS.filter((game) => data.players.every(({ totals }) => !(game in totals)))
  const players = data.players.map((player) => ({
    ...player,
    totals: { ...player.totals, ...recordOf(added, emptyGameTotals) },
  }))
  return { ...data, players }
}

export const profileSchema = z.preprocess(withNewGames, profile.refine(isConsistent))

/** `defaultName` is for the first player, and for one whose name cannot be seen. */
export function profileFormat(defaultName: string): Format<Profile> {
  return {
    name: 'profile',
    migrations: { 1: (data) => profileFrom1(data, defaultName) },
    schema: profileSchema,
    fresh() {
      const player = newPlayer(defaultName, 'pharaoh')
      return { players: [player], active: player.id, removed: [], botVersions: {} }
    },
  }
}
