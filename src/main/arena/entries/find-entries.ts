import { readdir, realpath, stat } from 'node:fs/promises'
import { basename, join, resolve, sep } from 'node:path'
import { isBotFile } from '../../../shared/arena/bot-files'
import { ENTRY_LIMITS, type RejectedEntry } from '../../../shared/arena/contests'
import { Refusal } from '../../../shared/platform/refusal'
import { namesByPath, needingFolderNames } from '../engine/entry-names'
import { isExecutable, readEntry, SOURCE_PROGRAM, type Entry } from './entry'

const IGNORED = /^(\.|node_modules$|__pycache__$|__MACOSX$|venv$)|\.d\.m?ts$/i
/** In a student's folder, a file of this name is the entry, and the rest are its helpers. */
const MAIN_FILE = /^(bot|main)(\.|$)/i
/** Handed in as a bot, so it is listed and not passed over. */
const MISTAKEN_BOT = /\.(zip|rar|7z|tar|gz|ipynb|(js|ts|py|java)\.(txt|rtf|docx?))$/i
const COLLATOR = new Intl.Collator('en', { numeric: true })

/** A file to read as an entry, or something that should have held one. */
export interface FoundEntry {
  name: string
  path: string
  failure?: 'no-bot' | 'unreadable'
}

type Found = Omit<FoundEntry, 'name'>

async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => null))?.isDirectory() ?? false
}

async function isEntryFile(path: string): Promise<boolean> {
  return isBotFile(basename(path)) || SOURCE_PROGRAM.test(path) || isExecutable(path)
}

/** Searches folders for entries. Refuses with `too-many-files` once it has met more files than any class hands in. */
class FolderSearch {
  private filesMet = 0
  /** Links may lead in a circle. */
  private readonly visited = new Set<string>()

  async search(folder: string, depth = 0): Promise<Found[]> {
    const names = await readdir(folder).catch(() => null)
    if (!names) return [{ path: folder, failure: 'unreadable' }]
    const real = await realpath(folder)
    if (this.visited.has(real)) return []
    this.visited.add(real)
    if ((this.filesMet += names.length) > ENTRY_LIMITS.filesSearched) throw new Refusal('too-many-files')

    const [files, folders]: [Found[], string[]] = [[], []]
    for (const name of names.filter((name) => !IGNORED.test(name)).sort(COLLATOR.compare)) {
      const path = join(folder, name)
      if (await isFolder(path)) folders.push(path)
      else if (await isEntryFile(path)) files.push({ path })
      else if (depth === 0 && MISTAKEN_BOT.test(name)) files.push({ path, failure: 'no-bot' })
    }
    const main = files.filter(({ path }) => MAIN_FILE.test(basename(path)))
    if (depth > 0 && main.length > 0) return main

    for (const path of folders) {
      const inside = await this.search(path, depth + 1)
      files.push(...(inside.length === 0 && depth === 0 ? [{ path, failure: 'no-bot' as const }] : inside))
    }
    return files
  }
}

/** Gives the entries in each of these files and folders, each named by what tells it apart from all the others. */
export async function findEntries(paths: readonly string[]): Promise<FoundEntry[][]> {
  const found: Found[][] = []
  const segments = new Map<Found, string[]>()
  const [inFolders, given]: string[][][] = [[], []]
  for (const path of paths) {
    const isSearched = await isFolder(path)
    const inside = isSearched ? await new FolderSearch().search(path) : [{ path }]
    found.push(inside.length > 0 ? inside : [{ path, failure: 'no-bot' }])
    if (found.flat().length > ENTRY_LIMITS.found) throw new Refusal('too-many-files')
    for (const entry of inside) {
      const parts = resolve(entry.path).split(sep)
      segments.set(entry, parts)
      ;(isSearched ? inFolders : given).push(parts)
    }
  }
  const byFolder = [...inFolders, ...needingFolderNames(given)]
  const names = namesByPath(byFolder)
  const nameOf = (entry: Found): string =>
    names[byFolder.indexOf(segments.get(entry) ?? [])] ?? basename(resolve(entry.path))
  return found.map((entries) => entries.map((entry) => ({ name: nameOf(entry), ...entry })))
}

export async function readFoundEntry({ name, path, failure }: FoundEntry): Promise<Entry | RejectedEntry> {
  return failure ? { name, path, failure } : readEntry(name, path)
}
