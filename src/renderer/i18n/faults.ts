import { ARENA_LIMITS, type Fault, type LoadError } from '../../shared/arena'
import { words } from './language'

const { requestMs, loadMs, memoryMb, sourceBytes } = ARENA_LIMITS
const sourceMb = sourceBytes / 2 ** 20
const loadSeconds = loadMs / 1000

type Wording<Cause extends string> = Record<Cause, (detail: string) => string>

const t = words<{
  line: (line: number) => string
  faults: Wording<Fault['cause']>
  /** For the illegal answers that do not show their cause. */
  hints: Map<string, string>
  loadErrors: Wording<LoadError['cause']>
}>(
  {
    line: (line) => `Line ${line}`,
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
  },
  {
    line: (line) => `Строка ${line}`,
    faults: {
      time: () => `Время вышло: бот думал дольше ${requestMs} мс`,
      threw: (error) => `Сбой: ${error}`,
      stack: () => 'Сбой: переполнение стека',
      memory: () => `Сбой: занято больше ${memoryMb} МБ памяти`,
      illegal: (answer) => `Недопустимый ответ: ${answer}`,
    },
    hints: new Map([
      ['undefined', 'move должна вернуть ход'],
      ['[object Promise]', 'move не может быть async'],
    ]),
    loadErrors: {
      'too-large': () => `Файл больше ${sourceMb} МБ`,
      syntax: (error) => error,
      import: (name) => `Бот импортирует «${name}», а импорт ботам недоступен`,
      'no-move': () => 'Нет экспорта move. Напишите: export function move(state) { … }',
      'never-finishes': () => 'Код верхнего уровня ждёт того, что никогда не наступит',
      time: () => `Код верхнего уровня работал дольше ${loadSeconds} с`,
      threw: (error) => `Код верхнего уровня выбросил ${error}`,
      stack: () => 'Код верхнего уровня переполнил стек',
      memory: () => `Код верхнего уровня занял больше ${memoryMb} МБ памяти`,
    },
  },
)

/** Why it was a fault, without its line. It may quote the bot's own text. */
export function faultText({ cause, detail }: Pick<Fault, 'cause' | 'detail'>): string {
  const hint = cause === 'illegal' && t.hints.get(detail)
  return t.faults[cause](hint ? `${detail} (${hint})` : detail)
}

/** Why a bot does not load, without its line. It may quote the bot's own text. */
export function loadErrorText({ cause, detail }: LoadError): string {
  return t.loadErrors[cause](detail)
}

export function lineText(line: number): string {
  return t.line(line)
}
