import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { IS_WINDOWS, OUT_OF_SIGHT } from './process-group'

/** On Windows, `python3` is often a stub that opens the store. Elsewhere, `python` may be Python 2. */
const PYTHON_NAMES = IS_WINDOWS ? ['py', 'python', 'python3'] : ['python3', 'python']
const PRINT_PYTHON_3 = 'import sys; sys.stdout.buffer.write(sys.executable.encode())'
const PROBE_MS = 60_000

/** Null if it is missing, or fails. */
async function outputOf(file: string, args: string[]): Promise<string | null> {
  try {
    const child = spawn(file, args, { ...OUT_OF_SIGHT, stdio: ['ignore', 'pipe', 'ignore'] })
    const timeout = setTimeout(() => child.kill('SIGKILL'), PROBE_MS)
    const ended = once(child, 'close').finally(() => clearTimeout(timeout))
    const [[code], output] = await Promise.all([ended, text(child.stdout)])
    return code === 0 ? output : null
  } catch {
    return null
  }
}

/** Searches once for each thread, or again if nothing was found. */
function remembered<T>(search: () => Promise<T | null>): () => Promise<T | null> {
  let searching: Promise<T | null> | undefined
  return async () => {
    const found = await (searching ??= search())
    if (found === null) searching = undefined
    return found
  }
}

/** The interpreter's own path, since a launcher such as pyenv's takes longer to start than Python does. */
export const findPython = remembered(async () => {
  for (const name of PYTHON_NAMES) {
    const path = await outputOf(name, ['-c', PRINT_PYTHON_3])
    if (path) return path
  }
  return null
})

/** A runtime without the compiler cannot run a source file, so it does not count. */
export const findJava = remembered(async () => {
  const { PATH = '', JAVA_HOME = '' } = process.env
  // By its full path, since Windows would look in the program's folder first.
  const folders = [...PATH.split(delimiter), join(JAVA_HOME, 'bin')].filter(isAbsolute)
  for (const file of folders
    .map((folder) => join(folder, IS_WINDOWS ? 'java.exe' : 'java'))
    .filter(existsSync)) {
    const output = await outputOf(file, ['--list-modules'])
    const version = /^jdk\.compiler@(\d+)/m.exec(output ?? '')?.[1]
    if (version) return { file, version }
  }
  return null
})
