// The files that make up a program. They are found by reading its source, since its folder may hold other people's too.
import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { basename, dirname, extname, join } from 'node:path'
import { ARENA_LIMITS, type Program } from '../../../shared/arena/types'
import { readTextFile } from '../../platform/text-file'

const PYTHON_IMPORTS = /^[ \t]*(import|from)[ \t].*/gm
const READS_REQUESTS = /stdin|\binput\(|System\.in\b/

async function textOf(path: string): Promise<string> {
  const file = await readTextFile(path, ARENA_LIMITS.sourceBytes)
  return file.ok ? file.text : ''
}

function filesIn(folder: string, recursive = false): Promise<string[]> {
  return readdir(folder, { recursive }).catch(() => [])
}

/** The Python modules or Java classes beside a program that it uses, directly or not. Paths are from its folder. */
export async function helpersOf(path: string): Promise<string[]> {
  const [folder, extension] = [dirname(path), extname(path).toLowerCase()]
  if (extension !== '.py' && extension !== '.java') return []
  const siblings = await filesIn(folder)
  const found = new Set([basename(path)])
  for (const file of found) {
    const text = await textOf(join(folder, file))
    const code: string = extension === '.py' ? (text.match(PYTHON_IMPORTS) ?? []).join(' ') : text
    for (const word of new Set(code.match(/[\p{L}\p{N}_]+/gu))) {
      if (siblings.includes(word + extension)) found.add(word + extension)
      const inPackage: string[] =
        extension === '.py' && siblings.includes(word) ? await filesIn(join(folder, word), true) : []
      for (const module of inPackage) if (module.endsWith(extension)) found.add(join(word, module))
    }
  }
  return [...found].slice(1).sort()
}

/** The other files beside a program whose names its code has in quotes, such as a table that it loads. */
export async function dataFilesOf({ path, helpers = [] }: Program): Promise<string[]> {
  const folder = dirname(path)
  const code = (
    await Promise.all([basename(path), ...helpers].map((file) => textOf(join(folder, file))))
  ).join()
  const siblings = await readdir(folder, { withFileTypes: true })
  const isQuoted = (name: string): boolean => code.includes(`"${name}"`) || code.includes(`'${name}'`)
  return siblings.filter((file) => file.isFile() && isQuoted(file.name)).map(({ name }) => name)
}

/** Whether a source file could play by itself, and so is an entry even if another uses it. */
export async function readsRequests(path: string): Promise<boolean> {
  return READS_REQUESTS.test(await textOf(path))
}

/** One SHA-256 of these files of a folder, in order. */
export async function hashOfFiles(folder: string, files: readonly string[]): Promise<string> {
  const hash = createHash('sha256')
  for (const [index, file] of files.entries()) {
    if (index > 0) hash.update(`\0${file}\0`)
    for await (const chunk of createReadStream(join(folder, file))) hash.update(chunk)
  }
  return hash.digest('hex')
}

export function hashOfProgram({ path, helpers = [] }: Omit<Program, 'hash'>): Promise<string> {
  return hashOfFiles(dirname(path), [basename(path), ...helpers])
}
