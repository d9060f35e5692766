import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { basename, dirname, resolve } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { isBotFile, withLineFeeds } from '../../../shared/arena/bot-files'
import { ENTRY_LIMITS, type BotRef, type RejectedEntry } from '../../../shared/arena/contests'
import { ARENA_LIMITS, isTypeScript, type Contestant, type Program } from '../../../shared/arena/types'
import { readTextFile } from '../../platform/text-file'
import { versionOf } from '../bot-files'
import { hashOfFiles, hashOfProgram, helpersOf } from '../programs/program-files'

export const SOURCE_PROGRAM = /\.(py|java)$/i
/** How a script with an interpreter line, and an executable of Linux or of macOS, begin. */
const EXECUTABLE_STARTS = ['2321', '7f454c46', 'cffaedfe', 'cafebabe']
const ANY_EXECUTE_BIT = 0o111

/** A bot that is entered for a contest. */
export interface Entry {
  contestant: Contestant
  /** Null for a built-in bot. */
  file: {
    name: string
    /** As it was given or found. Null for a bot of the app's own folder. */
    path: string | null
    /** The hash of its contents, and of a program's helpers. */
    version: string
  } | null
  /** The same for entries with the same source, whatever their line endings. */
  sourceId: string
  botRef?: BotRef
  /** For one of the user's bots: the key that finds it after a rename. */
  botKey?: string
}

export function isRejected(entry: Entry | RejectedEntry): entry is RejectedEntry {
  return !('contestant' in entry)
}

function sourceIdOf(text: string): string {
  return versionOf(withLineFeeds(text).trim())
}

export function builtInEntry(id: string): Entry {
  return { contestant: { builtIn: id }, file: null, sourceId: id }
}

export function scriptEntry(
  name: string,
  fileName: string,
  source: string,
  version = versionOf(source),
): Entry {
  return {
    contestant: { name, source, typescript: isTypeScript(fileName) },
    file: { name: fileName, path: null, version },
    sourceId: sourceIdOf(source),
  }
}

/** The mode alone does not tell, since every file on a FAT or NTFS drive has the execute bit. */
export async function isExecutable(path: string): Promise<boolean> {
  const stats = await stat(path).catch(() => null)
  if (!stats?.isFile()) return false
  if (/\.exe$/i.test(path)) return true
  if (!(stats.mode & ANY_EXECUTE_BIT) || /\.class$/i.test(path)) return false
  const start = await buffer(createReadStream(path, { end: 3 })).catch(() => Buffer.alloc(0))
  return EXECUTABLE_STARTS.some((hex) => start.toString('hex').startsWith(hex))
}

/** `text` is that of a source file. */
async function programEntry(name: string, given: string, text?: string): Promise<Entry | RejectedEntry> {
  const path = resolve(given)
  try {
    const helpers = await helpersOf(path)
    const hash = await hashOfProgram({ path, helpers })
    return {
      contestant: { name, path, helpers, hash },
      file: { name: basename(path), path: given, version: hash },
      sourceId: text === undefined ? hash : sourceIdOf(text + (await hashOfFiles(dirname(path), helpers))),
    }
  } catch {
    return { name, path: given, failure: 'unreadable' }
  }
}

/** A file that is not a program is a script, whatever its name ends in. */
export async function readEntry(name: string, path: string): Promise<Entry | RejectedEntry> {
  const isSourceProgram = SOURCE_PROGRAM.test(path)
  if (!isSourceProgram && !isBotFile(basename(path)) && (await isExecutable(path))) {
    const isHuge = (await stat(path)).size > ENTRY_LIMITS.executableBytes
    return isHuge ? { name, path, failure: 'huge-program' } : programEntry(name, path)
  }
  const text = await readTextFile(path, ARENA_LIMITS.sourceBytes)
  if (!text.ok) return { name, path, failure: text.failure }
  if (isSourceProgram) return programEntry(name, path, text.text.trim())
  const entry = scriptEntry(name, basename(path), text.text)
  return { ...entry, file: entry.file && { ...entry.file, path } }
}

/** Puts a rejection in the place of each program that `isAllowed` does not pass. */
export function withoutPrograms(
  entries: readonly (Entry | RejectedEntry)[],
  isAllowed: (program: Program) => boolean = () => false,
): (Entry | RejectedEntry)[] {
  return entries.map((entry) => {
    if (isRejected(entry) || !('path' in entry.contestant) || isAllowed(entry.contestant)) return entry
    const { name, path } = entry.contestant
    return { name, path: entry.file?.path ?? path, failure: 'not-allowed' }
  })
}

/** Null for a built-in bot or an executable. */
export async function sourceOf({ contestant }: Entry): Promise<string | null> {
  if ('builtIn' in contestant) return null
  if ('source' in contestant) return contestant.source
  const file = await readTextFile(contestant.path, ARENA_LIMITS.sourceBytes)
  return file.ok ? file.text : null
}
