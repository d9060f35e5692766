// The file that carries everything to another computer. It is the profile's own file with more beside it, so a
// backup of the profile imports too.
import { isDeepStrictEqual } from 'node:util'
import * as z from 'zod'
import type { ArchiveProblem } from '../../../shared/archive'
import { ARENA_LIMITS } from '../../../shared/arena'
import { GAME_IDS } from '../../../shared/games'
import { joined, overall, SCOPES, sizeOf } from '../../../shared/stats'
import type { Player, Profile } from '../../../shared/stored/profile'
import type { GameRecord } from '../../../shared/stored/record'
import { settingsFields } from '../../../shared/stored/settings'
import { gameId } from '../../../shared/stored/table'
import type { GameTotals } from '../../../shared/stored/totals'
import { profileFormat } from '../profile'
import { resultOf } from '../table'
import { isLegal } from '../transcripts'
import { RECORDS_KEPT } from './history'

export const MAX_BOTS = 1000
/** A full house with full histories takes under half of this. */
const MAX_PROFILE_LENGTH = 4 * 2 ** 20

const { version, schema } = profileFormat('en')

/** Those that belong to the player, and not to the computer. */
export const portableSettings = z.object(settingsFields).omit({ window: true, welcomed: true }).partial()

const bot = z.object({
  game: gameId,
  name: z.string().max(255),
  source: z.string().refine((source) => Buffer.byteLength(source) <= ARENA_LIMITS.sourceBytes),
})

const envelope = z.object({
  version: z.int().positive(),
  data: z.looseObject({ players: z.array(z.unknown()) }),
})

const archive = z.object({
  data: schema,
  settings: portableSettings.optional(),
  // The length is checked first, to spare a report on each of a million items.
  bots: z.array(z.unknown()).max(MAX_BOTS).pipe(z.array(bot)).default([]),
})

export type ArchivedBot = z.infer<typeof bot>
export type Archive = z.infer<typeof archive>

/** Tables stay behind: they hold the deck's order and the face-down cards. */
export function encodeArchive({ data, settings, bots }: Archive): string {
  const players = data.players.map((player) => ({ ...player, tables: {} }))
  return JSON.stringify({ version, data: { ...data, players }, settings, bots })
}

function problemOf({ path, code }: z.core.$ZodIssue): ArchiveProblem {
  if (code === 'custom' && path.at(-1) === 'data') return { reason: 'ids' }
  if (code === 'custom' && path.at(-1) === 'wallet') return { reason: 'wallet', number: Number(path[2]) + 1 }
  return { reason: 'value', where: z.core.toDotPath(path).slice(0, 120) }
}

function addsUp(totals: GameTotals): boolean {
  const { all, unaided, coached } = totals.figures
  return (
    all.form.count === unaided.form.count + coached.form.count &&
    SCOPES.every((scope) => {
      const { first, second, form } = totals.figures[scope]
      const record = overall(totals, scope)
      return isDeepStrictEqual(record, joined(first, second)) && form.count === sizeOf(record)
    })
  )
}

function isSound({ game, transcript, conceded, seats, owners, result }: GameRecord): boolean {
  return (
    isLegal(game, transcript) &&
    isDeepStrictEqual(resultOf({ game, transcript, conceded }), result) &&
    new Set(owners.map((seat) => seats[seat].id)).size === owners.length &&
    owners.every((seat) => seats[seat].kind === 'person')
  )
}

function isDistinct(values: readonly string[]): boolean {
  return new Set(values).size === values.length
}

/** What loading does not check, because this program wrote it, but a file from elsewhere may get wrong. */
function contradiction({ players, records }: Profile): ArchiveProblem | undefined {
  if (GAME_IDS.some((game) => records.filter((record) => record.game === game).length > RECORDS_KEPT)) {
    return { reason: 'value', where: 'data.records' }
  }
  const ids = players.map(({ id }) => id)
  const seatsStranger = ({ setups }: Player): boolean =>
    Object.values(setups).some(({ seats }) =>
      seats.some(({ kind, id }) => kind === 'person' && !ids.includes(id)),
    )
  const names = players.map(({ name }) => name.toLowerCase())
  if (!isDistinct(names) || !isDistinct(records.map(({ id }) => id)) || players.some(seatsStranger)) {
    return { reason: 'ids' }
  }
  const player = players.findIndex(({ totals }) => !GAME_IDS.every((game) => addsUp(totals[game])))
  if (player >= 0) return { reason: 'totals', number: player + 1 }
  const game = records.findIndex((record) => !isSound(record))
  if (game >= 0) return { reason: 'game', number: game + 1 }
}

export function decodeArchive(text: string): { archive: Archive } | { problem: ArchiveProblem } {
  let json: unknown
  try {
    json = JSON.parse(text)
    const { data: outer } = envelope.safeParse(json)
    if (!outer) return { problem: { reason: 'foreign' } }
    if (outer.version > version) return { problem: { reason: 'newer' } }
    if (JSON.stringify(outer.data).length > MAX_PROFILE_LENGTH) return { problem: { reason: 'too-large' } }
  } catch {
    return { problem: { reason: 'not-json' } }
  }
  const parsed = archive.safeParse(json)
  if (!parsed.success) return { problem: problemOf(parsed.error.issues[0]) }
  const problem = contradiction(parsed.data.data)
  return problem ? { problem } : { archive: parsed.data }
}
