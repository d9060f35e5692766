import { ARENA_LIMITS, type Fault, type LoadError, type ProgramCause } from '../../../shared/arena/types'

const { requestMs, loadMs, memoryMb, sourceBytes, answerLength } = ARENA_LIMITS
const sourceMb = sourceBytes / 2 ** 20
const loadSeconds = loadMs / 1000

type TextByCause<Cause extends string> = Record<Cause, (detail: string) => string>

const USE_STDERR = 'Standard output is for one answer to each request, so print anything else to stderr'

const programs: TextByCause<ProgramCause> = {
  'no-interpreter': (name) => `It needs ${name}, which was not found. Install it, and put it on the PATH`,
  'cannot-run': (code) =>
    `It cannot be started (${code}). Check that it may be run, and that any interpreter on its #! line exists`,
  changed: () => 'Its file has changed since the contest began',
  exited: (status) =>
    status === '0'
      ? 'It ended without answering. A program must read requests in a loop, as the starters do'
      : `Crash: it exited with code ${status}`,
  killed: (signal) => `Crash: it was killed by ${signal}`,
  'no-answer': (seconds) =>
    `No answer in ${seconds} s: it hangs, or did not end its answer with a newline and flush it`,
  'extra-output': (lines) => `Too much output: it printed ${lines}. ${USE_STDERR}`,
  'long-line': () =>
    `Too much output: it printed a line of over ${answerLength.toLocaleString('en')} characters`,
  'log-flood': () => 'Too much output: it floods its log, on stderr',
}

export const faults: {
  line: (line: number) => string
  atLine: (line: number, reason: string) => string
  withHint: (answer: string, hint: string) => string
  faults: TextByCause<Fault['cause']>
  /** For the illegal answers that do not show their cause. */
  hints: Map<string, string>
  loadErrors: TextByCause<LoadError['cause']>
} = {
  line: (line) => `Line ${line}`,
  atLine: (line, reason) => `Line ${line}: ${reason}`,
  withHint: (answer, hint) => `${answer} (${hint})`,
  faults: {
    ...programs,
    'not-a-move': (line) => `Illegal answer: ${line}. ${USE_STDERR}`,
    time: () => `Out of time: it thought for over ${requestMs} ms`,
    threw: (error) => `Crash: ${error}`,
    stack: () => 'Crash: stack overflow',
    memory: () => `Crash: it passed ${memoryMb} MB of memory`,
    illegal: (answer) => `Illegal answer: ${answer}`,
  },
  hints: new Map([
    ['undefined', 'move must return its answer'],
    ['[object Promise]', 'move cannot be async'],
  ]),
  loadErrors: {
    ...programs,
    'too-large': () => `The file is over ${sourceMb} MB`,
    syntax: (error) => error,
    import: (name) => `It imports “${name}”, and a bot can import nothing`,
    'no-move': () => 'It exports no move. Write: export function move(state) { … }',
    'never-finishes': () => 'Its top level awaits something that never comes',
    time: () => `Its top level ran for over ${loadSeconds} s`,
    threw: (error) => `Its top level threw ${error}`,
    stack: () => 'Its top level overflowed the stack',
    memory: () => `Its top level passed ${memoryMb} MB of memory`,
  },
}
