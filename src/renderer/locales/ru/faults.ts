import { ARENA_LIMITS } from '../../../shared/arena/types'
import type { Messages } from '../en'

const { requestMs, loadMs, memoryMb, sourceBytes } = ARENA_LIMITS
const sourceMb = sourceBytes / 2 ** 20
const loadSeconds = loadMs / 1000

export const faults: Messages['faults'] = {
  line: (line) => `Строка ${line}`,
  atLine: (line, reason) => `Строка ${line}: ${reason}`,
  withHint: (answer, hint) => `${answer} (${hint})`,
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
}
