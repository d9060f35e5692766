// The file that carries everything to another computer. It is the profile's own file with more beside it, so a
// backup of the profile imports too.
import * as z from 'zod'
import { ARENA_LIMITS } from '../../shared/arena/types'
import { GAME_IDS } from '../../shared/games'
import type { Language } from '../../shared/languages'
import { recordOf } from '../../shared/platform/collections'
import { pathText } from '../../shared/platform/path-text'
import type { Player } from '../../shared/players/profile-schema'
import { settingsFields } from '../../shared/settings/schema'
import { gameId } from '../../shared/table/schemas'
import { MAX_EXPORT_BOTS, type ImportProblem } from '../../shared/transfer/types'
import { labFormat } from '../lab/format'
import { decode, encode, migrate, type Damage, type Decoder } from '../platform/storage/format'
import { systemMessages } from '../platform/system-messages'
import { applySharedPreferences } from '../players/preferences'
import { profileFormat, profileSchema } from '../players/profile'
import { settingsFormat } from '../settings/format'

/** The settings that belong to the player, and not to the computer. */
export const portableSettings = z
  .object(settingsFields)
  .omit({ window: true, zoom: true, welcomed: true, lastGame: true, dialogFolder: true })
  .partial()

const bot = z.object({
  game: gameId,
  name: z.string().max(255),
  source: z.string().refine((source) => Buffer.byteLength(source) <= ARENA_LIMITS.sourceBytes),
})

const exportFile = z.object({
  data: profileSchema,
  settings: portableSettings.optional(),
  lab: labFormat.schema.optional(),
  /** Set when the stored files could not be saved, so that its games in progress are the latest that there are. */
  rescue: z.literal(true).optional(),
  bots: z.array(bot).max(MAX_EXPORT_BOTS).default([]),
})

const hasPlayers = z.object({ players: z.custom(Array.isArray) })

export type ExportedBot = z.infer<typeof bot>
export type ExportFile = z.infer<typeof exportFile>

function exportDecoder(language: Language): Decoder<ExportFile> {
  return {
    schema: exportFile,
    unpack({ version, data, settings, lab, rescue, bots }) {
      if (!hasPlayers.validate(data)) return null
      return {
        data: migrate(profileFormat(systemMessages(language).firstPlayer), data, version),
        settings: migrate(settingsFormat(language), settings, version),
        lab: migrate(labFormat, lab, version),
        rescue,
        bots,
      }
    },
  }
}

/** Tables hold the deck's order and the face-down cards, so they go only into a rescue. */
function forExport(player: Player, withTables = false): Player {
  const histories = recordOf(GAME_IDS, (game) => ({ ...player.histories[game], parts: [] }))
  return { ...player, histories, tables: withTables ? player.tables : {} }
}

/** All but the archived games, which follow it in the file. */
export function encodeExport({ data, ...parts }: ExportFile): string {
  return encode({ ...data, players: data.players.map((player) => forExport(player, parts.rescue)) }, parts)
}

function problemOf(damage: Damage): ImportProblem {
  if (damage.reason !== 'value') return { reason: damage.reason }
  if (!damage.issue) return { reason: 'value', where: 'data' }
  const { code, path } = damage.issue
  if (code === 'custom' && path.at(-1) === 'data') return { reason: 'ids' }
  if (code === 'custom' && path.at(-1) === 'wallet') return { reason: 'wallet', number: Number(path[2]) + 1 }
  return { reason: 'value', where: pathText(path) }
}

/** `language` is that of the name for a player who has no visible one. */
export function readExport(
  text: string,
  language: Language,
): { exported: ExportFile } | { problem: ImportProblem } {
  const decoded = decode(exportDecoder(language), text)
  if (decoded.state === 'newer') return { problem: { reason: 'newer' } }
  if (decoded.state === 'damaged') return { problem: problemOf(decoded.damage) }
  const { data, settings } = decoded.data
  if (settings?.sharedPreferences) applySharedPreferences(data, settings.sharedPreferences)
  delete settings?.sharedPreferences
  return { exported: decoded.data }
}
