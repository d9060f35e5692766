import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { appendFile } from 'node:fs/promises'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import type { Entry, History, Part } from '../../shared/archive/schema'
import type { GameId } from '../../shared/games'
import { newId } from '../platform/ids'
import { flushFolder } from '../platform/storage/draft-file'
import { writeFileSafelyAsync } from '../platform/storage/write-file'
import { isGame } from './history'
import { isWhole, parseLine, toLine } from './lines'
import { encodeRows, ROW_VERSION } from './rows'

/** Few enough that reading one takes a few milliseconds, and enough that a million games list 200 in the profile. */
export const PART_ENTRIES = 5000
/** No entry's line is longer. */
const MAX_LINE_BYTES = 2048
const CHECKSUM_BYTES = 4

export class DamagedPart extends Error {}

/** Where each line begins, if the first does at `start`. */
function offsetsOf(lines: readonly string[], start: number): number[] {
  const offsets = [start]
  for (const line of lines) offsets.push((start += Buffer.byteLength(line) + 1))
  return offsets
}

/** It covers the part too, so an index of another length of the file does not pass. */
function checksumOf(rows: Uint8Array, part: Part): number {
  return crc32(rows, crc32(`${ROW_VERSION} ${part.crc}`))
}

/**
 * The files of an archive folder. `FILE.jsonl` is only ever added to, and never deleted, so every backup of the profile
 * can still find its games. `FILE.index` is made from it, and made again if it is wrong or gone.
 */
export class PartFiles {
  /** Files that an import has written, and that stay in a folder of their own until it is committed. */
  private readonly incoming = new Set<string>()
  private readonly incomingFolder: string

  constructor(readonly folder: string) {
    this.incomingFolder = join(folder, 'incoming')
  }

  path({ file }: Pick<Part, 'file'>, extension = 'jsonl'): string {
    return join(this.incoming.has(file) ? this.incomingFolder : this.folder, `${file}.${extension}`)
  }

  hasAny(): boolean {
    try {
      return readdirSync(this.folder).some((name) => name.endsWith('.jsonl'))
    } catch {
      return false
    }
  }

  /** Throws unless they are exactly what was written. */
  bytes(part: Part): Buffer {
    const bytes = readFileSync(this.path(part)).subarray(0, part.bytes)
    if (crc32(bytes) !== part.crc) throw new DamagedPart()
    return bytes
  }

  lines(part: Part): string[] {
    return this.bytes(part).toString().split('\n').slice(0, -1)
  }

  /** Oldest first. */
  *entries({ parts, pending }: Pick<History, 'parts' | 'pending'>): Generator<Entry> {
    for (const part of parts) if (!part.missing) for (const line of this.lines(part)) yield parseLine(line)
    yield* pending
  }

  entryAt(part: Part, offset: number): Entry {
    const bytes = Buffer.alloc(MAX_LINE_BYTES)
    const descriptor = openSync(this.path(part), 'r')
    try {
      readSync(descriptor, bytes, { position: offset })
    } finally {
      closeSync(descriptor)
    }
    const line = bytes.toString('utf8', 0, Math.max(0, bytes.indexOf('\n')))
    if (!isWhole(line)) throw new DamagedPart()
    return parseLine(line)
  }

  rows(game: GameId, part: Part): Uint8Array {
    try {
      const index = readFileSync(this.path(part, 'index'))
      const rows = index.subarray(CHECKSUM_BYTES)
      if (index.readUInt32LE() === checksumOf(rows, part)) return rows
    } catch {
      // It is made again below.
    }
    const lines = this.lines(part)
    const rows = encodeRows(game, lines.map(parseLine), offsetsOf(lines, 0))
    this.writeIndex(part, rows)
    return rows
  }

  /** Whether entries can go on its end. They cannot if the file has bytes that this profile does not know. */
  hasRoom(part: Part, entries: number): boolean {
    const size = statSync(this.path(part), { throwIfNoEntry: false })?.size
    return !part.missing && size === part.bytes && part.games + part.matches + entries <= PART_ENTRIES
  }

  /** Gives the longer part, once it is safely on the disk. */
  async append(game: GameId, part: Part, entries: readonly Entry[]): Promise<Part> {
    const earlierRows = part.bytes > 0 ? this.rows(game, part) : new Uint8Array()
    const lines = entries.map(toLine)
    const bytes = Buffer.from(`${lines.join('\n')}\n`)
    if (part.bytes > 0) await appendFile(this.path(part), bytes, { flush: true })
    else await writeFileSafelyAsync(this.path(part), bytes)
    const games = entries.filter(isGame).length
    const longer = {
      file: part.file,
      bytes: part.bytes + bytes.length,
      crc: crc32(bytes, part.crc),
      games: part.games + games,
      matches: part.matches + entries.length - games,
      last: entries[entries.length - 1].order,
    }
    this.writeIndex(
      longer,
      Buffer.concat([earlierRows, encodeRows(game, entries, offsetsOf(lines, part.bytes))]),
    )
    return longer
  }

  create(game: GameId, entries: readonly Entry[], file = newId()): Promise<Part> {
    mkdirSync(this.incoming.has(file) ? this.incomingFolder : this.folder, { recursive: true })
    return this.append(game, { file, bytes: 0, crc: 0, games: 0, matches: 0, last: 0 }, entries)
  }

  createIncoming(game: GameId, entries: readonly Entry[]): Promise<Part> {
    const file = newId()
    this.incoming.add(file)
    return this.create(game, entries, file)
  }

  /** Moves into the archive those that an import wrote. */
  keep(parts: readonly Part[]): void {
    for (const part of parts) {
      const [lines, index] = [this.path(part), this.path(part, 'index')]
      if (!this.incoming.delete(part.file)) continue
      if (existsSync(index)) renameSync(index, this.path(part, 'index'))
      renameSync(lines, this.path(part))
    }
    flushFolder(this.folder)
  }

  /** No profile ever names a file in that folder, so what a killed import left there can go too. */
  discardIncoming(): void {
    this.incoming.clear()
    try {
      rmSync(this.incomingFolder, { recursive: true, force: true })
    } catch {
      // They only take up room, and the next start tries again.
    }
  }

  private writeIndex(part: Part, rows: Uint8Array): void {
    const checksum = Buffer.alloc(CHECKSUM_BYTES)
    checksum.writeUInt32LE(checksumOf(rows, part))
    try {
      writeFileSync(this.path(part, 'index'), Buffer.concat([checksum, rows]))
    } catch {
      // On a full or read-only disk it is made again each time.
    }
  }
}
