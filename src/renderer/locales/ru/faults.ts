import { ARENA_LIMITS, type ProgramCause } from '../../../shared/arena/types'
import type { Messages } from '../en'

const { requestMs, loadMs, memoryMb, sourceBytes, answerLength } = ARENA_LIMITS
const sourceMb = sourceBytes / 2 ** 20
const loadSeconds = loadMs / 1000

const USE_STDERR = 'В стандартный вывод идёт один ответ на каждый запрос, всё остальное выводите в stderr'

const programs: Pick<Messages['faults']['faults'], ProgramCause> = {
  'no-interpreter': (name) => `Не удалось найти ${name}. Установите и добавьте в PATH`,
  'cannot-run': (code) =>
    `Программа не запускается (${code}). Проверьте право на запуск и интерпретатор в строке #!, если она есть`,
  changed: () => 'Файл изменился после начала состязания',
  exited: (status) =>
    status === '0'
      ? 'Программа завершилась, не ответив. Она должна читать запросы в цикле, как в заготовках'
      : `Сбой: программа завершилась с кодом ${status}`,
  killed: (signal) => `Сбой: программа завершена сигналом ${signal}`,
  'no-answer': (seconds) =>
    `Нет ответа за ${seconds} с: программа зависла, не закончила ответ переводом строки или не сбросила буфер (flush)`,
  'extra-output': (lines) => `Лишний вывод: ${lines}. ${USE_STDERR}`,
  'long-line': () => `Лишний вывод: строка длиннее ${answerLength.toLocaleString('ru')} символов`,
  'log-flood': () => 'Лишний вывод: программа без конца пишет в журнал (stderr)',
}

export const faults: Messages['faults'] = {
  line: (line) => `Строка ${line}`,
  atLine: (line, reason) => `Строка ${line}: ${reason}`,
  withHint: (answer, hint) => `${answer} (${hint})`,
  faults: {
    ...programs,
    'not-a-move': (line) => `Недопустимый ответ: ${line}. ${USE_STDERR}`,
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
    ...programs,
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
