import type { ProblemCode, ProblemParams } from '../../shared/slots/machine'
import { number, words } from './language'

/** A problem, wherever it is. */
export type Problem = { [Code in ProblemCode]: { code: Code; params: ProblemParams[Code] } }[ProblemCode]

const t = words<{ [Code in ProblemCode]: (params: ProblemParams[Code]) => string }>(
  {
    'not-json': ({ line }) => `Not valid JSON${line ? `: see line ${line}` : ''}`,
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
    'not-json': ({ line }) => `Ошибка в записи JSON${line ? `: см. строку ${line}` : ''}`,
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
