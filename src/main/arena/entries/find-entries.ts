import { readdir, realpath, stat } from 'node:fs/promises'
import { basename, dirname, join, resolve, sep } from 'node:path'
import { isBotFile } from '../../../shared/arena/bot-files'
import { ENTRY_LIMITS, type RejectedEntry } from '../../../shared/arena/contests'
import { Refusal } from '../../../shared/platform/refusal'
import { namesByPath, needingFolderNames } from '../engine/entry-names'
import { helpersOf, readsRequests } from '../programs/program-files'
import { isExecutable, readEntry, SOURCE_PROGRAM, type Entry } from './entry'

const IGNORED = /^(\.|node_modules$|__pycache__$|__MACOSX$|venv$)|\.d\.m?ts$/i
/** Handed in as a bot, so it is listed and not passed over. */
const MISTAKEN_BOT = /\.(zip|rar|7z|tar|gz|ipynb|cjs|sh|(js|ts|py|java)\.(txt|rtf|docx?))$/i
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
      else if (MISTAKEN_BOT.test(name)) files.push({ path, failure: 'no-bot' })
    }
    const empty: Found[] = []
    let holders = files.length
    for (const path of folders) {
      const inside = await this.search(path, depth + 1)
      if (inside.length === 0) empty.push({ path, failure: 'no-bot' })
      else holders++
      files.push(...inside)
    }
    // Beside several bots, a folder with none is a student's. Beside one, it is a part of that student's project.
    return depth === 0 || holders > 1 ? [...files, ...empty] : files
  }
}

/** A source file that another one uses, and that cannot play by itself, is a part of that entry. */
async function withoutHelpers(found: readonly Found[]): Promise<Found[]> {
  const helpers = new Set<string>()
  for (const { path } of found) {
    for (const file of await helpersOf(path)) helpers.add(join(dirname(path), file))
  }
  for (const path of helpers) if (await readsRequests(path)) helpers.delete(path)
  return found.filter(({ path }) => !helpers.has(path))
}

async function searchFolder(path: string): Promise<Found[]> {
  const found = await new FolderSearch().search(path)
  if (found.length > ENTRY_LIMITS.found) throw new Refusal('too-many-files')
  return withoutHelpers(found)
}

function segmentsOf({ path }: Found): string[] {
  return resolve(path).split(sep)
}

function namesOf(entries: readonly Found[]): [Found, string][] {
  return namesByPath(entries.map(segmentsOf)).map((name, index) => [entries[index], name])
}

/** Gives the entries in each of these files and folders, each named by what tells it apart from all the others. */
export async function findEntries(paths: readonly string[]): Promise<FoundEntry[][]> {
  const found: Found[][] = []
  const [inFolders, given]: Found[][] = [[], []]
  for (const path of paths) {
    const isSearched = await isFolder(path)
    const inside = isSearched ? await searchFolder(path) : [{ path }]
    found.push(inside.length > 0 ? inside : [{ path, failure: 'no-bot' }])
    ;(isSearched ? inFolders : given).push(...inside)
    if (inFolders.length + given.length > ENTRY_LIMITS.found) throw new Refusal('too-many-files')
  }
  const needFolders = needingFolderNames(given.map(segmentsOf)).map((index) => given[index])
  const byFolder = [...inFolders, ...needFolders]
  // The bots are named among themselves, so that a stray archive does not lengthen the name beside it.
  const bots = byFolder.filter(({ failure }) => !failure)
  const names = new Map([...namesOf(byFolder), ...(bots.length > 1 ? namesOf(bots) : [])])
  return found.map((entries) =>
    entries.map((entry) => ({ name: names.get(entry) ?? basename(resolve(entry.path)), ...entry })),
  )
}

export async function readFoundEntry({ name, path, failure }: FoundEntry): Promise<Entry | RejectedEntry> {
  return failure ? { name, path, failure } : readEntry(name, path)
}
