import type { LoadError, Problem, RunCause } from '../../../shared/arena/types'

export type RunProblem = Problem<RunCause>

/** The name under which QuickJS knows the user's source. */
export const BOT_FILE = 'bot'

const BOT_FRAME = new RegExp(`[( ]${BOT_FILE}:(\\d+)`)

export function problem<Cause extends string>(
  cause: Cause,
  line: number | null = null,
  detail = '',
): Problem<Cause> {
  return { cause, line, detail }
}

/** Reads what QuickJS threw. The line is that of the innermost call in the user's source. */
export function problemOf(error: string, stack: string): RunProblem {
  const line = Number(BOT_FRAME.exec(stack)?.[1]) || null
  if (/^(InternalError: (out of memory|string too long)|RangeError: invalid string length)/.test(error))
    return problem('memory', line)
  if (/^(RangeError: Maximum call stack size exceeded|SyntaxError: stack overflow)/.test(error))
    return problem('stack', line)
  return problem('threw', line, error)
}

/** Separates syntax and import errors from errors thrown while the top level ran. */
export function loadErrorOf(failure: RunProblem, code: string): LoadError {
  const { line, detail } = failure
  const imported = /^ReferenceError: could not load module '(.*)'/.exec(detail)?.[1]
  if (imported !== undefined) return problem('import', importLine(code), imported)
  if (/^ReferenceError: (module|exports) is not defined/.test(detail)) return problem('no-move', line)
  return detail.startsWith('SyntaxError') ? problem('syntax', line, detail) : failure
}

/** A script that loaded once may fail to load again, and that is then a fault. */
export function asRunProblem({ cause, line, detail }: LoadError): RunProblem {
  const isRunCause = cause === 'time' || cause === 'stack' || cause === 'memory'
  return problem(isRunCause ? cause : 'threw', line, detail)
}

/** QuickJS gives no line for a failed import, and it is always the first that fails. */
function importLine(code: string): number | null {
  return code.split('\n').findIndex((line) => /^\s*import\b|\bfrom\s*['"]/.test(line)) + 1 || null
}
