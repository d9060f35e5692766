import { createHash } from 'node:crypto'
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { ARENA_LIMITS } from '../../shared/arena'
import { botFileName, isBotFile, sameFileName, type BotText, type SavedBot } from '../../shared/bot-files'
import type { GameId } from '../../shared/games'
import { Refusal } from '../../shared/refusal'

/**
 * The user's bots, as ordinary files in `bots/<game>/` of the data folder. Nothing is cached, since other
 * programs edit them too. A name finds a file only if `list` gives it, so no name leads out of the folder.
 */
export class BotFiles {
  constructor(private readonly dataFolder: string) {}

  folder(game: GameId): string {
    return join(this.dataFolder, 'bots', game)
  }

  list(game: GameId): string[] {
    return botsIn(this.folder(game))
  }

  read(game: GameId, name: string): BotText {
    if (!this.list(game).includes(name)) return { ok: false, failure: 'missing' }
    return readBot(join(this.folder(game), name))
  }

  /** Makes a first bot, once: a user who has deleted all theirs still has the folder. */
  welcome(game: GameId, starter: string): void {
    try {
      if (!existsSync(this.folder(game))) this.create(game, 'my-bot.js', starter)
    } catch {
      // The samples can be read and played on a read-only disk too.
    }
  }

  /** Never overwrites: it takes the nearest name that is valid and free, and gives that. */
  create(game: GameId, wanted: string, source: string): SavedBot {
    return writing(() => {
      const name = freeName(this.folder(game), wanted)
      writeWhole(join(this.folder(game), name), source)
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
    writing(() => {
      // A link into the user's own project stays a link.
      const path = realpathSync(join(this.folder(game), name))
      accessSync(path, constants.W_OK)
      writeWhole(path, text)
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
    writing(() => renameSync(path, join(folder, next)))
    return next
  }

  /** Moves the file to the folder of deleted bots, which nothing empties. */
  remove(game: GameId, name: string): void {
    move(name, this.folder(game), this.bin(game))
  }

  deleted(game: GameId): string[] {
    return botsIn(this.bin(game))
  }

  /** Gives the name that it came back under. */
  restore(game: GameId, name: string): string {
    return move(name, this.bin(game), this.folder(game))
  }

  private bin(game: GameId): string {
    return join(this.folder(game), 'deleted')
  }
}

function entriesOf(folder: string): string[] {
  return existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : []
}

function botsIn(folder: string): string[] {
  return entriesOf(folder)
    .filter(isBotFile)
    .sort((a, b) => a.localeCompare(b))
}

function pathOf(folder: string, name: string): string {
  if (!botsIn(folder).includes(name)) throw new Refusal('missing')
  return join(folder, name)
}

function freeName(folder: string, wanted: string): string {
  mkdirSync(folder, { recursive: true })
  const taken = readdirSync(folder)
  for (let copy = 1; ; copy++) {
    const name = botFileName(wanted, copy)
    if (!taken.some((other) => sameFileName(other, name))) return name
  }
}

function move(name: string, from: string, to: string): string {
  const path = pathOf(from, name)
  return writing(() => {
    const next = freeName(to, name)
    renameSync(path, join(to, next))
    return next
  })
}

function versionOf(contents: string | Buffer): string {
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

/** The file holds its old text or its new, whenever the power goes. */
function writeWhole(path: string, text: string): void {
  if (Buffer.byteLength(text) > ARENA_LIMITS.sourceBytes) throw new Refusal('malformed')
  const draft = join(dirname(path), '.parlour-draft')
  try {
    writeFileSync(draft, text, { flush: true })
    renameSync(draft, path)
  } finally {
    rmSync(draft, { force: true })
  }
}

function writing<T>(write: () => T): T {
  try {
    return write()
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('not-saved')
  }
}
