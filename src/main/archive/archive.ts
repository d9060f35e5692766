import { join } from 'node:path'
import type { History, Part } from '../../shared/archive/schema'
import { GAME_IDS, type GameId } from '../../shared/games'
import { recordOf } from '../../shared/platform/collections'
import type { ArchiveNotice } from '../../shared/platform/notices'
import { LongTask } from '../platform/long-task'
import { unusedPath } from '../platform/storage/disk-file'
import { writeFileSafely } from '../platform/storage/write-file'
import { activePlayer } from '../players/players'
import type { ProfileFile } from '../players/profile'
import { awaitsReview, historiesOf, type OwnedHistory } from './history'
import { HistoryReader } from './history-reader'
import { DamagedPart, PART_ENTRIES, PartFiles } from './part-files'
import { salvage } from './salvage'

export const ARCHIVE_FOLDER = 'archive'

/**
 * Keeps every finished game. Entries are first written to a file, and one write of the profile then both lists those
 * bytes and stops holding the entries itself. So at any moment an entry is in exactly one of the two.
 */
export class Archive {
  readonly files: PartFiles
  notices: ArchiveNotice[] = []
  private latestWork: Promise<unknown> = Promise.resolve()
  private readonly rowCache = new WeakMap<Part, Uint8Array>()

  constructor(
    private readonly folder: string,
    private readonly profile: ProfileFile,
    private readonly onNotice: () => void = () => {},
  ) {
    this.files = new PartFiles(join(folder, ARCHIVE_FOLDER))
    if (profile.startedFresh && this.files.hasAny())
      this.notices = [{ file: 'archive', kind: 'games-unlisted', games: 0, path: this.files.folder }]
  }

  dismissNotice(): void {
    this.notices = []
  }

  /** Runs work that changes the lists of parts, one piece at a time. */
  exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.latestWork.then(work)
    this.latestWork = result.catch(() => {})
    return result
  }

  /** Answers a question about the active player's games. If it meets damage, that is set aside and it is asked again. */
  async read<Answer>(
    question: (readers: Record<GameId, HistoryReader>) => Answer | Promise<Answer>,
  ): Promise<Answer> {
    try {
      return await question(this.readers())
    } catch {
      await this.check()
      return question(this.readers())
    }
  }

  /** Moves the reviewed entries out of the profile. Those that cannot be written stay there for the next call. */
  store(): Promise<void> {
    return this.exclusively(async () => {
      for (const owned of historiesOf(this.profile.data)) {
        while (this.profile.isSaving && (await this.storeSome(owned).catch(() => false)));
      }
    })
  }

  /** Reads every file, or only those that were missing, and deals with those that are not as they were written. */
  check(which: 'all' | 'missing' = 'all'): Promise<void> {
    return this.exclusively(async () => {
      const task = new LongTask()
      for (const owned of historiesOf(this.profile.data)) {
        for (const part of owned.history.parts.filter(({ missing }) => missing || which === 'all')) {
          await this.checkPart(owned, part)
          await task.advance()
        }
      }
    })
  }

  /** For the active player. Their index stays in memory for the next question, unless `cached` is off. */
  readers({ cached = true } = {}): Record<GameId, HistoryReader> {
    const player = activePlayer(this.profile.data)
    const rowsOf = (game: GameId, part: Part): Uint8Array => {
      const rows = this.rowCache.get(part) ?? this.files.rows(game, part)
      if (cached) this.rowCache.set(part, rows)
      return rows
    }
    return recordOf(
      GAME_IDS,
      (game) => new HistoryReader({ player, game, history: player.histories[game] }, this.files, rowsOf),
    )
  }

  /** False if there was nothing to store. */
  private async storeSome({ game, history }: OwnedHistory): Promise<boolean> {
    const waiting = history.pending.findIndex(awaitsReview)
    const entries = history.pending.slice(0, Math.min(waiting < 0 ? Infinity : waiting, PART_ENTRIES))
    if (entries.length === 0) return false
    const last = history.parts.at(-1)
    const longer =
      last && this.files.hasRoom(last, entries.length)
        ? await this.files.append(game, last, entries).catch((error) => {
            // A damaged part takes no more, and is dealt with by the next check.
            if (!(error instanceof DamagedPart)) throw error
          })
        : undefined
    const part = longer ?? (await this.files.create(game, entries))
    // If a reset took the history away meanwhile, this changes nothing that is saved.
    this.profile.change(() => {
      history.parts = [...(longer ? history.parts.slice(0, -1) : history.parts), part]
      history.pending = history.pending.slice(entries.length)
    })
    return true
  }

  private async checkPart(owned: OwnedHistory, part: Part): Promise<void> {
    try {
      await this.repairIfDamaged(owned, part)
    } catch {
      if (part.missing) return
      this.replace(owned.history, part, [{ ...part, missing: true }])
      this.notify('games-missing', part.games, this.files.path(part))
    }
  }

  /** The damaged file stays where it is, since backups may name it. Its whole lines are copied to a new one. */
  private async repairIfDamaged({ game, history }: OwnedHistory, part: Part): Promise<void> {
    try {
      this.files.bytes(part)
      if (part.missing) this.replace(history, part, [{ ...part, missing: undefined }])
      return
    } catch (error) {
      if (!(error instanceof DamagedPart) || !this.profile.isSaving) throw error
    }
    const { entries, damagedLines, lostGames, gap } = salvage(this.files.path(part), part, history)
    const rest = entries.length > 0 ? [await this.files.create(game, entries)] : []
    if (gap) {
      // The file may only be half-way through being copied here, and adding this backup then brings its games back.
      this.profile.keepCopy('repair')
      const aside = unusedPath(this.folder, ARCHIVE_FOLDER, 'damaged')
      writeFileSafely(aside, JSON.stringify({ file: this.files.path(part), lines: damagedLines }, null, 2))
      history.gaps.push(gap)
      this.notify('games-damaged', lostGames, aside)
    }
    this.replace(history, part, rest)
  }

  private replace(history: History, part: Part, by: Part[]): void {
    this.profile.change(() => (history.parts = history.parts.flatMap((each) => (each === part ? by : each))))
  }

  /** There is one notice of each kind, which adds up its games. */
  private notify(kind: ArchiveNotice['kind'], games: number, path: string): void {
    const earlier = this.notices.find((notice) => notice.kind === kind)
    const others = this.notices.filter((notice) => notice !== earlier)
    this.notices = [...others, { file: 'archive', kind, games: games + (earlier?.games ?? 0), path }]
    this.onNotice()
  }
}
