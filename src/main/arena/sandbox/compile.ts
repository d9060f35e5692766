import { withLineFeeds } from '../../../shared/arena/bot-files'
import { ARENA_LIMITS, type LoadError, type Script } from '../../../shared/arena/types'
import { Stopwatch } from './clock'
import { problem } from './problems'
import { finishesWithin, retryWithLongerTimeout } from './watchdog'

/** Sucrase backtracks on some nested code, for a practically endless time. */
const STRIP_TYPES_MS = 3000

async function stripTypes(source: string): Promise<string | LoadError> {
  const { transform } = await import('sucrase')
  const namespaces = /\b(namespace|module)\s/.test(source) ? await import('./namespaces') : null
  const stopwatch = new Stopwatch()
  let code = ''
  const strip = (): void => {
    stopwatch.start()
    code = transform(namespaces?.withNamespacesAsFunctions(source) ?? source, {
      transforms: ['typescript'],
      disableESTransforms: true,
    }).code
  }
  try {
    return await retryWithLongerTimeout(2 * STRIP_TYPES_MS, async (timeout) => {
      if (finishesWithin(timeout, strip)) return code
      return stopwatch.exceeds(STRIP_TYPES_MS) ? problem('time') : undefined
    })
  } catch (error) {
    if (error instanceof RangeError) return problem('stack')
    const { message, loc } = error as Error & { loc?: { line: number; column: number } }
    // Sucrase appends the position to its message, and the line is reported separately.
    const reason = loc ? message.replace(` (${loc.line}:${loc.column})`, '') : message
    return problem('syntax', loc?.line, `SyntaxError: ${reason}`)
  }
}

/** A script as plain JavaScript, with every line where it was. */
export async function compile({ source, typescript }: Script): Promise<string | LoadError> {
  if (Buffer.byteLength(source) > ARENA_LIMITS.sourceBytes) return problem('too-large')
  const text = withLineFeeds(source)
  return typescript ? stripTypes(text) : text
}

/** QuickJS reports a type annotation as a plain syntax error. If the error's line has one, this says so instead. */
export async function withTypeScriptHint(error: LoadError, code: string): Promise<LoadError> {
  const { cause, line } = error
  if (cause !== 'syntax' || line === null) return error
  const stripped = await stripTypes(code)
  const lineOf = (text: string): string => text.split('\n')[line - 1]
  if (typeof stripped !== 'string' || lineOf(stripped) === lineOf(code)) return error
  return problem('syntax', line, 'SyntaxError: this is TypeScript, so the file name must end in .ts')
}
