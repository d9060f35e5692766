import { createHash } from 'node:crypto'
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
} from 'node:fs'
import { basename, join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import {
  botFileName,
  DELETED_FOLDER,
  deletedId,
  fileNameKey,
  FIRST_BOT,
  isBotFile,
  sameFileName,
  type BotText,
  type SavedBot,
} from '../../shared/arena/bot-files'
import { ARENA_LIMITS } from '../../shared/arena/types'
import type { GameId } from '../../shared/games'
import { groupBy } from '../../shared/platform/collections'
import { Refusal } from '../../shared/platform/refusal'
import { renameAndFlush } from '../platform/storage/draft-file'
import { writeFileSafely } from '../platform/storage/write-file'

const MISSING: BotText = { ok: false, failure: 'missing' }
const COLLATOR = new Intl.Collator()

/**
 * The user's bots, as ordinary files in `bots/<game>/` of the data folder. Nothing is cached, since other
 * programs edit them too. Only a plain file name finds a file, so no name leads out of the folder.
 */
export class BotFiles {
  constructor(private readonly dataFolder: string) {}

  folder(game: GameId): string {
    return join(this.dataFolder, 'bots', game)
  }

  list(game: GameId): string[] {
    return botsIn(this.folder(game))
  }

  /** The id of every bot, including the deleted ones. */
  ids(game: GameId): string[] {
    return [...this.list(game), ...this.deleted(game).map(deletedId)]
  }

  read(game: GameId, name: string): BotText {
    return hasBotFile(this.folder(game), name) ? readBot(join(this.folder(game), name)) : MISSING
  }

  /** Yields to the event loop between files, since there may be thousands. */
  async *readAll(game: GameId): AsyncGenerator<[name: string, text: BotText]> {
    for (const name of this.list(game)) {
      await setImmediate()
      yield [name, this.read(game, name)]
    }
  }

  /** Takes one of `ids`. Undefined if its file cannot be read. */
  version(game: GameId, id: string): string | undefined {
    const text = readBot(join(this.folder(game), id))
    return text.ok ? text.version : undefined
  }

  /** Groups some of `ids` by their contents. The file that was renamed or written last comes last in its group. */
  byVersion(game: GameId, ids: readonly string[]): Map<string | undefined, string[]> {
    const changedAt = (id: string): number =>
      lstatSync(join(this.folder(game), id), { throwIfNoEntry: false })?.ctimeMs ?? 0
    const sorted = ids.map((id) => ({ id, at: changedAt(id) })).sort((a, b) => a.at - b.at)
    return groupBy(
      sorted.map(({ id }) => id),
      (id) => this.version(game, id),
    )
  }

  /** Only if the folder is missing, so a user who has deleted all their bots gets no new one. */
  createFirstBot(game: GameId, starter: string): SavedBot | undefined {
    try {
      if (!existsSync(this.folder(game))) return this.create(game, FIRST_BOT, starter)
    } catch {
      // The samples can be read and played on a read-only disk too.
    }
  }

  /** For a name that the caller has found valid and free. Unlike `create`, it does not read the folder. */
  add(game: GameId, name: string, source: string): void {
    if (hasBotFile(this.folder(game), name)) throw new Refusal('name-taken')
    refuseIfNotSaved(() => {
      mkdirSync(this.folder(game), { recursive: true })
      writeBot(join(this.folder(game), name), source)
    })
  }

  /** Never overwrites: it takes the nearest name that is valid and free, and gives that. */
  create(game: GameId, wanted: string, source: string): SavedBot {
    return refuseIfNotSaved(() => {
      const name = freeName(this.folder(game), wanted)
      writeBot(join(this.folder(game), name), source)
      return { name, version: versionOf(source) }
    })
  }

  /** Replaces the version that was read. If the file has changed since, it stays, and the text goes beside it. */
  save(game: GameId, name: string, source: string, readVersion: string): SavedBot {
    const current = this.read(game, name)
    if (current.ok && current.source.replaceAll('\r\n', '\n') === source) {
      return { name, version: current.version }
    }
    if (!current.ok || current.version !== readVersion) return this.create(game, name, source)
    const text = current.source.includes('\r\n') ? source.replace(/\r?\n/g, '\r\n') : source
    refuseIfNotSaved(() => {
      // A link into the user's own project stays a link.
      const path = realpathSync(join(this.folder(game), name))
      accessSync(path, constants.W_OK)
      writeBot(path, text)
    })
    return { name, version: versionOf(text) }
  }

  /** Gives the new name, made valid. */
  rename(game: GameId, name: string, wanted: string): string {
    const folder = this.folder(game)
    const path = pathOf(folder, name)
    const next = botFileName(wanted)
    if (entriesOf(folder).some((other) => other !== name && sameFileName(other, next))) {
      throw new Refusal('name-taken')
    }
    refuseIfNotSaved(() => renameAndFlush(path, join(folder, next)))
    return next
  }

  /** Moves the file to the folder of deleted bots, which nothing empties. Gives its name there. */
  remove(game: GameId, name: string): string {
    return move(name, this.folder(game), this.deletedFolder(game))
  }

  deleted(game: GameId): string[] {
    return botsIn(this.deletedFolder(game))
  }

  /** Gives its name, which is numbered if the old one is taken. */
  restore(game: GameId, name: string): string {
    return move(name, this.deletedFolder(game), this.folder(game))
  }

  private deletedFolder(game: GameId): string {
    return join(this.folder(game), DELETED_FOLDER)
  }
}

function entriesOf(folder: string): string[] {
  return existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : []
}

function botsIn(folder: string): string[] {
  return entriesOf(folder).filter(isBotFile).sort(COLLATOR.compare)
}

function hasBotFile(folder: string, name: string): boolean {
  try {
    return isBotFile(name) && basename(name) === name && Boolean(lstatSync(join(folder, name)))
  } catch {
    return false
  }
}

function pathOf(folder: string, name: string): string {
  if (!botsIn(folder).includes(name)) throw new Refusal('missing')
  return join(folder, name)
}

function freeName(folder: string, wanted: string): string {
  mkdirSync(folder, { recursive: true })
  const taken = new Set(readdirSync(folder).map(fileNameKey))
  for (let copy = 1; ; copy++) {
    const name = botFileName(wanted, copy)
    if (!taken.has(fileNameKey(name))) return name
  }
}

function move(name: string, from: string, to: string): string {
  const path = pathOf(from, name)
  return refuseIfNotSaved(() => {
    const next = freeName(to, name)
    renameAndFlush(path, join(to, next))
    return next
  })
}

export function versionOf(contents: string | Buffer): string {
  return createHash('sha256').update(contents).digest('hex')
}

function readBot(path: string): BotText {
  try {
    const stats = statSync(path)
    if (!stats.isFile()) return { ok: false, failure: stats.isDirectory() ? 'folder' : 'unreadable' }
    if (stats.size > ARENA_LIMITS.sourceBytes) return { ok: false, failure: 'too-large' }
    const bytes = readFileSync(path)
    const source = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
    return { ok: true, source, version: versionOf(bytes) }
  } catch (error) {
    return { ok: false, failure: error instanceof TypeError ? 'not-utf8' : 'unreadable' }
  }
}

function writeBot(path: string, text: string): void {
  if (Buffer.byteLength(text) > ARENA_LIMITS.sourceBytes) throw new Refusal('malformed')
  writeFileSafely(path, text)
}

function refuseIfNotSaved<T>(write: () => T): T {
  try {
    return write()
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('not-saved')
  }
}
