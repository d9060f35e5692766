// The file that carries everything to another computer. It is the profile's own file with more beside it, so a
// backup of the profile imports too.
import { setImmediate } from 'node:timers/promises'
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
import type { Wallet } from '../../../shared/stored/wallet'
import { FORMAT_VERSION } from '../../storage/format'
import { profileFormat } from '../profile'
import { resultOf } from '../table'
import { isLegal } from '../transcripts'
import { RECORDS_KEPT } from './history'

export const MAX_BOTS = 1000
/** A full house with full histories takes under half of this. */
const MAX_PROFILE_LENGTH = 4 * 2 ** 20

const { schema } = profileFormat('en')

/** Those that belong to the player, and not to the computer. */
export const portableSettings = z
  .object(settingsFields)
  .omit({ window: true, welcomed: true, lastGame: true, sharedPreferences: true })
  .partial()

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
  bots: z.array(bot).max(MAX_BOTS).default([]),
})

/** The mode of zod's `validate`, which tells no reason itself. A report on each of a million items takes minutes. */
const FIRST_ISSUE_ONLY: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true }

export type ArchivedBot = z.infer<typeof bot>
export type Archive = z.infer<typeof archive>

/** Tables stay behind: they hold the deck's order and the face-down cards. */
export function encodeArchive({ data, settings, bots }: Archive): string {
  const players = data.players.map((player) => ({ ...player, tables: {} }))
  return JSON.stringify({ version: FORMAT_VERSION, data: { ...data, players }, settings, bots })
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
      const { first, second, form, skill } = totals.figures[scope]
      const record = overall(totals, scope)
      const { results, fortunes } = skill
      return (
        isDeepStrictEqual(record, joined(first, second)) &&
        form.count === sizeOf(record) &&
        results.count <= form.count &&
        results.count === fortunes.count &&
        results.stride === fortunes.stride
      )
    })
  )
}

function spinsAddUp({ spins, staked, hits, features, balances }: Wallet): boolean {
  return balances.count === spins && staked >= spins && Math.max(hits, features) <= spins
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
async function contradiction({ players, records }: Profile): Promise<ArchiveProblem | undefined> {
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
  const player = players.findIndex(
    ({ totals, wallet }) => !spinsAddUp(wallet) || !GAME_IDS.every((game) => addsUp(totals[game])),
  )
  if (player >= 0) return { reason: 'totals', number: player + 1 }
  for (const [index, record] of records.entries()) {
    // Replaying them all at once would hold up the window.
    await setImmediate()
    if (!isSound(record)) return { reason: 'game', number: index + 1 }
  }
}

export async function decodeArchive(
  text: string,
): Promise<{ archive: Archive } | { problem: ArchiveProblem }> {
  let json: unknown
  try {
    json = JSON.parse(text)
    const { data: outer } = envelope.safeParse(json)
    if (!outer) return { problem: { reason: 'foreign' } }
    if (outer.version > FORMAT_VERSION) return { problem: { reason: 'newer' } }
    if (JSON.stringify(outer.data).length > MAX_PROFILE_LENGTH) return { problem: { reason: 'too-large' } }
  } catch {
    return { problem: { reason: 'not-json' } }
  }
  await setImmediate()
  const parsed = archive.safeParse(json, FIRST_ISSUE_ONLY)
  if (!parsed.success) return { problem: problemOf(parsed.error.issues[0]) }
  const problem = await contradiction(parsed.data.data)
  return problem ? { problem } : { archive: parsed.data }
}
