import { ARENA_LIMITS, type Fault, type LoadError, type ProgramCause } from '../../shared/arena/types'
import { escapeControls } from '../platform/escape-controls'

const { requestMs, loadMs, memoryMb, sourceBytes, answerLength } = ARENA_LIMITS

/** For the illegal answers that do not show their cause. */
const HINTS = new Map([
  ['undefined', ' (move must return its answer)'],
  ['[object Promise]', ' (move cannot be async)'],
])

const USE_STDERR = 'standard output is for one answer to each request, so print anything else to stderr'

function programReasons(detail: string): Record<ProgramCause, string> {
  return {
    'no-interpreter': `it needs ${detail}, which was not found; install it, and put it on the PATH`,
    'cannot-run': `it cannot be started (${detail}); check that it may be run, and that any interpreter on its #! line exists`,
    changed: 'its file has changed since the contest began',
    exited:
      detail === '0'
        ? 'it ended without answering; a program must read requests in a loop, as the starters do'
        : `crash: it exited with code ${detail}`,
    killed: `crash: it was killed by ${detail}`,
    'no-answer': `no answer in ${detail} s: it hangs, or did not end its answer with a newline and flush it`,
    'extra-output': `too much output: it printed ${detail}; ${USE_STDERR}`,
    'long-line': `too much output: it printed a line of over ${answerLength.toLocaleString('en')} characters`,
    'log-flood': 'too much output: it floods its log, on stderr',
  }
}

export function describeLoadError({ cause, line, detail }: LoadError): string {
  const reasons: Record<LoadError['cause'], string> = {
    ...programReasons(detail),
    'too-large': `it is too large: the limit is ${sourceBytes / 2 ** 20} MB`,
    syntax: detail,
    import: `it imports '${detail}', and a bot can import nothing`,
    'no-move': 'it exports no function called move; write "export function move(state) { ... }"',
    'never-finishes': 'its top level awaits something that never comes',
    time: `its top level ran out of time: the limit is ${loadMs / 1000} second`,
    threw: `its top level threw ${detail}`,
    stack: 'its top level overflowed the stack',
    memory: `its top level passed ${memoryMb} MB of memory`,
  }
  return `${line === null ? '' : `line ${line}: `}${escapeControls(reasons[cause])}`
}

export function describeFault({ game, cause, line, detail, request }: Fault): string[] {
  const reasons: Record<Fault['cause'], string> = {
    ...programReasons(detail),
    'not-a-move': `illegal answer: ${detail}; ${USE_STDERR}`,
    time: `out of time: it thought for over ${requestMs} ms`,
    threw: `crash: it threw ${detail}`,
    stack: 'crash: stack overflow',
    memory: `crash: it passed ${memoryMb} MB of memory`,
    illegal: `illegal answer: ${detail}${HINTS.get(detail) ?? ''}`,
  }
  return [
    `game ${game}${line === null ? '' : `, line ${line}`}: ${escapeControls(reasons[cause])}`,
    `  in ${request.call}(${JSON.stringify(request.argument)})`,
  ]
}
