import { ARENA_LIMITS, type Fault, type LoadError } from '../../../shared/arena/types'

const { requestMs, loadMs, memoryMb, sourceBytes } = ARENA_LIMITS
const sourceMb = sourceBytes / 2 ** 20
const loadSeconds = loadMs / 1000

type TextByCause<Cause extends string> = Record<Cause, (detail: string) => string>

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
