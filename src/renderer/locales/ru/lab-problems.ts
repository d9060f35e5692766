import type { SyntaxCause } from '../../../shared/slots/machine'
import type { Messages } from '../en'
import { number } from '../format'

const syntax: Record<SyntaxCause, string> = {
  comma: 'перед этим местом не хватает запятой',
  colon: 'перед этим местом не хватает двоеточия',
  key: 'здесь нужен ключ в двойных кавычках',
  value: 'здесь нужно значение',
  unclosed: 'не закрыта скобка, кавычка или комментарий',
  'too-deep': 'слишком много вложенных скобок',
  unexpected: 'здесь что-то лишнее; текст пишется в прямых двойных кавычках, а дроби — через точку',
}

export const labProblems: Messages['labProblems'] = {
  'not-json': ({ cause, line, column }) =>
    `Ошибка в записи JSON, строка ${line}, позиция ${column}: ${syntax[cause]}`,
  'empty-file': () => 'В нём ничего нет',
  missing: () => 'Поле отсутствует',
  'unknown-key': ({ known }) => `Неизвестный ключ. Здесь допустимы ${known}`,
  'repeated-key': () => 'Ключ указан дважды; оставьте один',
  'wrong-type': ({ expected }) =>
    ({ number: 'Нужно число', string: 'Нужен текст', object: 'Нужен объект', array: 'Нужен список' })[
      expected
    ],
  'too-small': ({ least }) => `Не меньше ${number(least)}`,
  'too-big': ({ most }) => `Не больше ${number(most)}`,
  'not-multiple': ({ step }) => (step === 1 ? 'Нужно целое число' : `Должно быть кратно ${number(step)}`),
  'too-long': ({ most }) => `Слишком длинно: предел — ${number(most)}`,
  'ra-in-outer': () => 'Ра выпадает только в среднем столбце',
  'coin-in-middle': () => 'Монеты выпадают только в крайних столбцах',
  'no-weight': () => 'Нужен хотя бы один вес больше 0',
  'no-bets': () => 'Нужна хотя бы одна ставка',
  'repeated-bet': ({ bet }) => `Ставка ${number(bet)} уже есть`,
}
