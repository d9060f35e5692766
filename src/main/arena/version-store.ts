import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { withLineFeeds } from '../../shared/arena/bot-files'
import type { BotVersion, ListedVersion, VersionScore } from '../../shared/arena/versions'
import type { GameId } from '../../shared/games'
import { count, id as keySchema } from '../../shared/platform/schemas'
import { decode, encode } from '../platform/storage/format'
import { writeFileSafely } from '../platform/storage/write-file'
import { matchOutcome } from './contest/schemas'

const VERSION_FILE = /^([1-9]\d{0,8})\.json$/
const LATEST_DATE = 8.64e15

const savedVersion: z.ZodType<Omit<BotVersion, 'number'>> = z.object({
  date: count.max(LATEST_DATE),
  fileName: z.string(),
  source: z.string(),
  scores: z.array(z.object({ opponent: z.union([z.string(), count]), outcome: matchOutcome })),
})

/** One bot's versions. Each has a file of its own, so that damage to one costs no other. */
class VersionFolder {
  readonly versions: BotVersion[] = []
  readonly unsaved = new Set<BotVersion>()
  /** It counts the files that do not load too, so that none is written over. */
  private lastNumber = 0

  constructor(private readonly path: string) {
    for (const number of this.numbersOnDisk().sort((a, b) => a - b)) {
      this.lastNumber = number
      this.load(number)
    }
  }

  keep(fileName: string, source: string, score?: VersionScore): void {
    const version = this.versions.find((known) => known.source === source) ?? this.add(fileName, source)
    if (score) {
      version.scores = [...version.scores.filter(({ opponent }) => opponent !== score.opponent), score]
      this.unsaved.add(version)
    }
    this.save()
  }

  /** What the disk refuses stays in memory for the next try. */
  save(): void {
    for (const version of this.unsaved) {
      const { number, ...data } = version
      try {
        mkdirSync(this.path, { recursive: true })
        writeFileSafely(this.fileOf(number), encode(data))
        this.unsaved.delete(version)
      } catch {
        // The workshop says that it is not saved.
      }
    }
  }

  private add(fileName: string, source: string): BotVersion {
    // The folder may have been out of reach when it was first listed.
    this.lastNumber = Math.max(this.lastNumber, ...this.numbersOnDisk()) + 1
    const version = { number: this.lastNumber, date: Date.now(), fileName, source, scores: [] }
    this.versions.push(version)
    this.unsaved.add(version)
    return version
  }

  private load(number: number): void {
    try {
      const file = decode({ schema: savedVersion }, readFileSync(this.fileOf(number), 'utf8'))
      if (file.state === 'good') this.versions.push({ number, ...file.data })
    } catch {
      // Like a damaged file, one that cannot be read is left out, and left alone.
    }
  }

  private numbersOnDisk(): number[] {
    try {
      return readdirSync(this.path).flatMap((name) => Number(VERSION_FILE.exec(name)?.[1]) || [])
    } catch {
      return []
    }
  }

  private fileOf(number: number): string {
    return join(this.path, `${number}.json`)
  }
}

/** The texts that the user's bots have had, in `versions/` of the data folder. They go by the bot's key, not its name. */
export class VersionStore {
  private readonly folders = new Map<string, VersionFolder>()

  constructor(private readonly dataFolder: string) {}

  /** The newest first. */
  list(game: GameId, botKey: string): ListedVersion[] {
    const folder = this.folderOf(game, botKey)
    folder.save()
    return folder.versions.toReversed().map((version) => ({
      ...version,
      botRef: { kind: 'version', id: `${version.number}/${botKey}` },
      saved: !folder.unsaved.has(version),
    }))
  }

  /** By the id in its `botRef`. */
  find(game: GameId, id: string): BotVersion | undefined {
    // The page sends the id, so its key is checked before it names a folder.
    const botKey = keySchema.safeParse(id.split('/')[1]).data
    return botKey ? this.list(game, botKey).find(({ botRef }) => botRef.id === id) : undefined
  }

  /** A text that is already a version only takes the score. */
  keep(game: GameId, botKey: string, fileName: string, source: string, score?: VersionScore): void {
    this.folderOf(game, botKey).keep(fileName, withLineFeeds(source), score)
  }

  private folderOf(game: GameId, botKey: string): VersionFolder {
    const path = join(this.dataFolder, 'versions', game, botKey)
    const folder = this.folders.get(path) ?? new VersionFolder(path)
    this.folders.set(path, folder)
    return folder
  }
}
