// Checks a file's finished games, and writes them where the import can take them from.
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import * as z from 'zod'
import { entry as entrySchema, type Entry, type Part } from '../../shared/archive/schema'
import type { GameId } from '../../shared/games'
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
import { isLegal } from '../table/engine/transcripts'
import { resultOf } from '../table/lifecycle'
import { ImportRefused } from './export-stream'

const owner = z.object({ player: id, game: gameId })

interface Written {
  writer: PartWriter
  /** How many the history must list, for its entries to find theirs. */
  opponents: number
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
    const [whose, parsed] = [owner.safeParse(value), entrySchema.safeParse(value)]
    if (!whose.success || !parsed.success) {
      throw new ImportRefused({ reason: 'value', where: `games[${number}]` })
    }
    const { player, game } = whose.data
    const games = this.written.get(player) ?? new Map<GameId, Written>()
    if (this.written.set(player, games).size > MAX_PLAYERS) throw new ImportRefused({ reason: 'ids' })
    const written = games.get(game) ?? { writer: new PartWriter(this.files, game), opponents: 0 }
    games.set(game, written)
    written.opponents = Math.max(written.opponents, parsed.data.opponent + 1)
    await this.write(written.writer, game, parsed.data)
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
      history.parts = written ? await written.writer.finish() : await this.findParts(owned, task)
      player.histories[game] = {
        ...withoutMissingParts(history),
        pending: await this.validPending(owned, task),
      }
    }
  }

  private async write(writer: PartWriter, game: GameId, entry: Entry): Promise<void> {
    if (writer.isNext(entry) && followsTheRules(game, entry)) await writer.add(entry)
    else this.leftOut++
  }

  /** A copy of the profile only names its parts. They are here, or else in the data folder that it is in. */
  private async findParts({ game, history }: OwnedHistory, task: LongTask): Promise<Part[]> {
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
          await this.write(writer, game, entry)
          await task.advance(0)
        }
        parts.push(...(await writer.finish()))
        if (gap) history.gaps.push(gap)
        this.leftOut += lostGames
      }
    }
    return parts
  }

  private async validPending({ game, history }: OwnedHistory, task: LongTask): Promise<Entry[]> {
    const archived = history.parts.at(-1)?.last ?? -1
    const byId = new Map<string, Entry>()
    for (const entry of history.pending.toSorted(compareEntries)) {
      await task.advance(0)
      if (entry.order > archived && !byId.has(entry.id) && followsTheRules(game, entry))
        byId.set(entry.id, entry)
      else this.leftOut++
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
