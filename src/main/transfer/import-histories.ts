// Checks a file's finished games, and writes them where the import can take them from.
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import * as z from 'zod'
import { entry as entrySchema, type Entry, type Gap, type Part } from '../../shared/archive/schema'
import type { GameId } from '../../shared/games'
import { sumBy } from '../../shared/platform/collections'
import { pathText } from '../../shared/platform/path-text'
import { id } from '../../shared/platform/schemas'
import type { Profile } from '../../shared/players/profile-schema'
import { MAX_PLAYERS } from '../../shared/players/types'
import { gameId } from '../../shared/table/schemas'
import { ARCHIVE_FOLDER } from '../archive/archive'
import {
  compareEntries,
  historiesOf,
  isGame,
  withoutMissingParts,
  type OwnedHistory,
} from '../archive/history'
import { PartFiles } from '../archive/part-files'
import { PartWriter } from '../archive/part-writer'
import { salvage } from '../archive/salvage'
import type { LongTask } from '../platform/long-task'
import { totalsOnly } from '../stats/recount'
import { isLegal } from '../table/engine/transcripts'
import { resultOf } from '../table/lifecycle'
import { ImportRefused } from './export-stream'

const owner = z.object({ player: id, game: gameId })

/** The orders between which a history's entries were left out. */
type Span = Partial<Pick<Gap, 'from' | 'to'>>

interface Written {
  writer: PartWriter
  rejected: Span
  /** How many the history must list, for its entries to find theirs. */
  opponents: number
}

/** The path to the first bad value in one of an export's `games`. */
function faultIn(value: unknown, { issues: [issue] }: z.ZodError): PropertyKey[] {
  if (issue.code !== 'invalid_union' || issue.path.length > 0) return issue.path
  const [asGame, asMatch] = issue.errors
  return ('match' in Object(value) ? asMatch : asGame)[0].path
}

/**
 * Games that the totals count and the file does not deliver become a gap, or a merge with a history that has them
 * would count them twice. Those that were cut out of the file may have been at any time.
 */
function addGapForMissing({ player, game }: OwnedHistory, { from = 1, to = Date.now() }: Span): void {
  const history = player.histories[game]
  const entries = totalsOnly(player.totals[game], history).games - sumBy(history.gaps, (gap) => gap.entries)
  if (entries > 0) history.gaps.push({ from, to, entries })
}

function followsTheRules(game: GameId, entry: Entry): boolean {
  if (!isGame(entry)) return true
  const { transcript, conceded = null, result, mistake } = entry
  return (
    isLegal(game, transcript) &&
    isDeepStrictEqual(resultOf({ game, transcript, conceded }), result) &&
    (!mistake || mistake.index < transcript.moves.length)
  )
}

/** Whether the archive here holds this part just as the file describes it, as it does a backup's. */
function isHere(files: PartFiles, part: Part): boolean {
  try {
    files.bytes(part)
    return true
  } catch {
    return false
  }
}

/** Gathers the histories of the file at `path`. Call `addGame` while it is read, and then `finish`. */
export class IncomingHistories {
  /** The games that break the rules, come twice or cannot be found. */
  leftOut = 0
  private readonly written = new Map<string, Map<GameId, Written>>()
  private read = 0

  constructor(
    private readonly files: PartFiles,
    private readonly path: string,
  ) {}

  /** Takes one of an export's `games`. */
  async addGame(value: unknown): Promise<void> {
    const number = this.read++
    const checked = <T>(schema: z.ZodType<T>): T => {
      const { success, data, error } = schema.safeParse(value)
      if (success) return data
      throw new ImportRefused({
        reason: 'value',
        where: pathText(['games', number, ...faultIn(value, error)]),
      })
    }
    const [{ player, game }, entry] = [checked(owner), checked(entrySchema)]
    const games = this.written.get(player) ?? new Map<GameId, Written>()
    if (this.written.set(player, games).size > MAX_PLAYERS) throw new ImportRefused({ reason: 'ids' })
    const written = games.get(game) ?? {
      writer: new PartWriter(this.files, game),
      rejected: {},
      opponents: 0,
    }
    games.set(game, written)
    written.opponents = Math.max(written.opponents, entry.opponent + 1)
    await this.write(written.writer, game, entry, written.rejected)
  }

  /** Gives each of the file's players their games. */
  async finish(profile: Profile, task: LongTask): Promise<void> {
    const ids = profile.players.map((player) => player.id)
    if ([...this.written.keys()].some((player) => !ids.includes(player)))
      throw new ImportRefused({ reason: 'ids' })
    for (const owned of historiesOf(profile)) {
      const { player, game, history } = owned
      const written = this.written.get(player.id)?.get(game)
      if (written && written.opponents > history.opponents.length) throw new ImportRefused({ reason: 'ids' })
      const rejected = written?.rejected ?? {}
      history.parts = written ? await written.writer.finish() : await this.findParts(owned, rejected, task)
      player.histories[game] = {
        ...withoutMissingParts(history),
        pending: await this.validPending(owned, rejected, task),
      }
      addGapForMissing(owned, rejected)
    }
  }

  private async write(writer: PartWriter, game: GameId, entry: Entry, rejected: Span): Promise<void> {
    if (writer.isNext(entry) && followsTheRules(game, entry)) await writer.add(entry)
    else this.reject(entry, rejected)
  }

  private reject({ order }: Entry, rejected: Span): void {
    this.leftOut++
    rejected.from = Math.min(rejected.from ?? order, order)
    rejected.to = Math.max(rejected.to ?? order, order)
  }

  /** A copy of the profile only names its parts. They are here, or else in the data folder that it is in. */
  private async findParts({ game, history }: OwnedHistory, rejected: Span, task: LongTask): Promise<Part[]> {
    const beside = ['.', '..'].map((up) => new PartFiles(join(dirname(this.path), up, ARCHIVE_FOLDER)))
    const parts: Part[] = []
    for (const part of history.parts) {
      await task.advance(0)
      const path = [...beside, this.files].map((files) => files.path(part)).find(existsSync)
      if (isHere(this.files, part)) parts.push({ ...part, missing: undefined })
      else if (!path) {
        parts.push({ ...part, missing: true })
        this.leftOut += part.games
      } else {
        const { entries, gap, lostGames } = salvage(path, part, history)
        const writer = new PartWriter(this.files, game)
        for (const entry of entries) {
          await this.write(writer, game, entry, rejected)
          await task.advance(0)
        }
        parts.push(...(await writer.finish()))
        if (gap) history.gaps.push(gap)
        this.leftOut += lostGames
      }
    }
    return parts
  }

  private async validPending(
    { game, history }: OwnedHistory,
    rejected: Span,
    task: LongTask,
  ): Promise<Entry[]> {
    const archived = history.parts.at(-1)?.last ?? -1
    const byId = new Map<string, Entry>()
    for (const entry of history.pending.toSorted(compareEntries)) {
      await task.advance(0)
      if (entry.order > archived && !byId.has(entry.id) && followsTheRules(game, entry))
        byId.set(entry.id, entry)
      else this.reject(entry, rejected)
    }
    return [...byId.values()]
  }
}

/** Which of these games in progress the profile has finished. */
export async function finishedIn(
  profile: Profile,
  files: PartFiles,
  ids: readonly string[],
  task: LongTask,
): Promise<Set<string>> {
  const found = new Set<string>()
  for (const { history } of ids.length > 0 ? historiesOf(profile) : []) {
    for (const entry of history.pending) if (ids.includes(entry.id)) found.add(entry.id)
    for (const part of history.parts) {
      const bytes = files.bytes(part)
      for (const id of ids) if (bytes.includes(`,"${id}",`)) found.add(id)
      await task.advance(0)
    }
  }
  return found
}
