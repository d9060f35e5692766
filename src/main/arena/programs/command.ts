import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { extname } from 'node:path'
import type { Program, ProgramProblem } from '../../../shared/arena/types'
import { problem } from '../sandbox/problems'
import { findJava, findPython } from './interpreters'

export interface Command {
  file: string
  args: string[]
  env: NodeJS.ProcessEnv
}

/** Executables get it too, since one may be a Python script. */
const PYTHON_ENV = {
  PYTHONUTF8: '1',
  PYTHONIOENCODING: 'utf-8',
  PYTHONDONTWRITEBYTECODE: '1',
  // The order of a set of strings must not differ between two matches with one seed.
  PYTHONHASHSEED: '0',
  // A program that forgets to flush must not pass on one computer and fail on the next.
  PYTHONUNBUFFERED: undefined,
}

const JAVA_FLAGS = [
  // The quick compiler alone and a collector without threads: a faster start, and little work in the background.
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  // A small young generation is collected in short pauses.
  '-Xmn16m',
  // A JVM that is killed leaves this file behind.
  '-XX:-UsePerfData',
  // The JVM's own warnings would go among the answers.
  '-Xlog:disable',
  '-XX:+DisplayVMOutputToStderr',
  ...['file', 'stdout', 'stderr', 'sun.stdout', 'sun.stderr'].map((name) => `-D${name}.encoding=UTF-8`),
]

export function cannotRun(error: unknown): ProgramProblem {
  return problem('cannot-run', null, (error as NodeJS.ErrnoException).code ?? String(error))
}

/** The user agreed to run this file as it was, and a contest starts it many times. */
async function checkUnchanged({ path, hash }: Program): Promise<ProgramProblem | null> {
  try {
    const bytes = await readFile(path)
    return createHash('sha256').update(bytes).digest('hex') === hash ? null : problem('changed')
  } catch (error) {
    return cannotRun(error)
  }
}

/** How a program is started, or why it cannot be. */
export async function commandFor(program: Program): Promise<Command | ProgramProblem> {
  const changed = await checkUnchanged(program)
  if (changed) return changed
  const { path } = program
  const env = { ...process.env, ...PYTHON_ENV }
  switch (extname(path).toLowerCase()) {
    case '.py': {
      const file = await findPython()
      return file ? { file, args: [path], env } : problem('no-interpreter', null, 'Python 3')
    }
    case '.java': {
      const java = await findJava()
      if (!java) return problem('no-interpreter', null, 'Java (JDK 11+)')
      // Without `--source`, only a name that ends in lower-case `.java` is taken for a source file.
      return { file: java.file, args: [...JAVA_FLAGS, '--source', java.version, path], env }
    }
    default:
      return { file: path, args: [], env }
  }
}
