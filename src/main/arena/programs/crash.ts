import { basename } from 'node:path'
import type { ProgramProblem } from '../../../shared/arena/types'
import { problem } from '../sandbox/problems'
import { cut } from './program-log'

interface Reason {
  line: number | null
  text: string
}

const JAVAC_ERROR = /^.*:(\d+): (error: .*)/m
const JAVAC_SYMBOL = /^ +symbol: +(.*)/m
const JAVA_EXCEPTION = /^Exception in thread ".*?" (.*)([^]*)/m
const JAVA_FRAME = /^\s+at .*\((.*):(\d+)\)/gm
const PYTHON_FRAME = /^ +File "(.*)", line (\d+)/gm

/** The lines that a stack trace names in the program's own file. */
function ownLines(trace: string, frame: RegExp, path: string): number[] {
  const frames = Array.from(trace.matchAll(frame))
  return frames
    .filter(([, file]) => file === path || file === basename(path))
    .map(([, , line]) => Number(line))
}

function reasonIn(stderr: string, path: string): Reason {
  const compiler = JAVAC_ERROR.exec(stderr)
  if (compiler) {
    const symbol = compiler[2].endsWith('cannot find symbol') && JAVAC_SYMBOL.exec(stderr)?.[1]
    return { line: Number(compiler[1]), text: symbol ? `${compiler[2]}: ${symbol}` : compiler[2] }
  }
  const java = JAVA_EXCEPTION.exec(stderr)
  if (java) return { line: ownLines(java[2], JAVA_FRAME, path)[0] ?? null, text: java[1] }
  const text = stderr.trim().split('\n').at(-1) ?? ''
  return { line: ownLines(stderr, PYTHON_FRAME, path).at(-1) ?? null, text }
}

/** Why a program ended, by its exit status and the end of its standard error. */
export function crashOf(
  path: string,
  code: number | null,
  signal: string | null,
  stderr: string,
): ProgramProblem {
  const { line, text } = reasonIn(stderr, path)
  const detail = `${signal ?? code}${text && `: ${cut(text.trim())}`}`
  return problem(signal ? 'killed' : 'exited', line, detail)
}
