import type { ProblemCode, ProblemParams, SyntaxCause } from '../../shared/slots/machine'
import { number, words } from './language'

/** A problem, wherever it is. */
export type Problem = { [Code in ProblemCode]: { code: Code; params: ProblemParams[Code] } }[ProblemCode]

const syntax = words<Record<SyntaxCause, string>>(
  {
    comma: 'a comma is missing before this',
    colon: 'a colon is missing before this',
    key: 'a key in double quotes must come here',
    value: 'a value must come here',
    unclosed: 'a bracket, a quote or a comment is not closed',
    'too-deep': 'the brackets are nested too deeply',
    unexpected: 'this does not belong here; text takes straight double quotes, and numbers a decimal point',
  },
  {
    comma: 'перед этим местом не хватает запятой',
    colon: 'перед этим местом не хватает двоеточия',
    key: 'здесь нужен ключ в двойных кавычках',
    value: 'здесь нужно значение',
    unclosed: 'не закрыта скобка, кавычка или комментарий',
    'too-deep': 'слишком много вложенных скобок',
    unexpected: 'здесь что-то лишнее; текст пишется в прямых двойных кавычках, а дроби — через точку',
  },
)

const t = words<{ [Code in ProblemCode]: (params: ProblemParams[Code]) => string }>(
  {
    'not-json': ({ cause, line, column }) =>
      `Not valid JSON at line ${line}, column ${column}: ${syntax[cause]}`,
    'empty-file': () => 'There is nothing in it',
    missing: () => 'Missing',
    'unknown-key': ({ known }) => `An unknown key. The keys here are ${known}`,
    'repeated-key': () => 'Given twice; keep one',
    'wrong-type': ({ expected }) =>
      `Must be ${{ number: 'a number', string: 'text', object: 'an object', array: 'a list' }[expected]}`,
    'too-small': ({ least }) => (least === 0 ? 'Must not be negative' : `Must be at least ${number(least)}`),
    'too-big': ({ most }) => `Must be at most ${number(most)}`,
    'not-multiple': ({ step }) =>
      step === 1 ? 'Must be a whole number' : `Must be a multiple of ${number(step)}`,
    'too-long': ({ most }) => `Too long: the limit is ${number(most)}`,
    'ra-in-outer': () => 'Ra lands only in the middle column',
    'coin-in-middle': () => 'Coins land only in the outer columns',
    'no-weight': () => 'Needs a weight above 0',
    'no-bets': () => 'Needs at least one bet',
    'repeated-bet': ({ bet }) => `The bet ${number(bet)} is listed twice`,
  },
  {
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
  },
)

export function problemText<Code extends ProblemCode>(problem: {
  code: Code
  params: ProblemParams[Code]
}): string {
  return t[problem.code](problem.params)
}
