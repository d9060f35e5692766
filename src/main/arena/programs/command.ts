import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, extname, join } from 'node:path'
import type { Program, ProgramProblem } from '../../../shared/arena/types'
import { problem } from '../sandbox/problems'
import { findJava, findPython } from './interpreters'
import { hashOfProgram } from './program-files'

export interface Command {
  file: string
  args: string[]
  env: NodeJS.ProcessEnv
  /** Call once the program has ended. */
  cleanUp?(): Promise<void>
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
function checkUnchanged(program: Program): Promise<ProgramProblem | null> {
  return hashOfProgram(program).then((hash) => (hash === program.hash ? null : problem('changed')), cannotRun)
}

/** Java's compiler rejects a BOM, so a file that has one runs from a copy without it. */
async function withoutBom(path: string): Promise<Pick<Command, 'cleanUp'> & { path: string }> {
  const text = await readFile(path, 'utf8')
  if (!text.startsWith('\uFEFF')) return { path }
  const folder = await mkdtemp(join(tmpdir(), 'parlour-'))
  await writeFile(join(folder, basename(path)), text.slice(1))
  return { path: join(folder, basename(path)), cleanUp: () => rm(folder, { recursive: true, force: true }) }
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
      const { path: source, cleanUp } = await withoutBom(path)
      // Without `--source`, only a name that ends in lower-case `.java` is taken for a source file.
      return { file: java.file, args: [...JAVA_FLAGS, '--source', java.version, source], env, cleanUp }
    }
    default:
      return { file: path, args: [], env }
  }
}
