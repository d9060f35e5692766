// Builds a spreadsheet formula and its value together, so that every cell is saved with its result.
import { sum, sumBy } from '../../../shared/platform/collections'

export interface Formula<Value = number> {
  text: string
  value: Value
  /** Its outermost operator, which decides where it needs brackets. */
  operator?: '+' | '*'
}

/** A formula that is one cell's address. */
export interface CellRef extends Formula {
  address: string
}

export type Operand = Formula | number

function formula(operand: Operand): Formula {
  return typeof operand === 'number' ? { text: String(operand), value: operand } : operand
}

function bracketed({ text, operator }: Formula, ...loose: Formula['operator'][]): string {
  return loose.includes(operator) ? `(${text})` : text
}

/** Terms that are the constant 0 are left out. */
export function plus(...operands: Operand[]): Operand {
  const terms = operands.filter((operand) => operand !== 0).map(formula)
  if (terms.length < 2) return terms[0] ?? 0
  return {
    text: terms.map(({ text }) => text).join('+'),
    value: sumBy(terms, ({ value }) => value),
    operator: '+',
  }
}

export function minus(first: Operand, second: Operand): Formula {
  const [a, b] = [first, second].map(formula)
  return { text: `${a.text}-${bracketed(b, '+')}`, value: a.value - b.value, operator: '+' }
}

/** Factors that are the constant 1 are left out. */
export function times(...operands: Operand[]): Operand {
  if (operands.includes(0)) return 0
  const factors = operands.filter((operand) => operand !== 1).map(formula)
  if (factors.length < 2) return factors[0] ?? 1
  return {
    text: factors.map((factor) => bracketed(factor, '+')).join('*'),
    value: factors.reduce((product, { value }) => product * value, 1),
    operator: '*',
  }
}

export function over(first: Operand, second: Operand): Formula {
  const [a, b] = [first, second].map(formula)
  return { text: `${bracketed(a, '+')}/${bracketed(b, '+', '*')}`, value: a.value / b.value, operator: '*' }
}

/** Never writes `^0`, since Excel refuses 0^0. */
export function power(operand: Operand, exponent: number): Operand {
  if (exponent < 2) return exponent === 0 ? 1 : operand
  const base = formula(operand)
  return { text: `${bracketed(base, '+', '*')}^${exponent}`, value: base.value ** exponent, operator: '*' }
}

function spreadsheetFunction(name: string, apply: (...values: number[]) => number) {
  return (...operands: Operand[]): Formula => {
    const all = operands.map(formula)
    return { text: `${name}(${all.map(({ text }) => text)})`, value: apply(...all.map(({ value }) => value)) }
  }
}

export const min = spreadsheetFunction('MIN', Math.min)
export const max = spreadsheetFunction('MAX', Math.max)
export const sqrt = spreadsheetFunction('SQRT', Math.sqrt)
export const sign = spreadsheetFunction('SIGN', Math.sign)

function ifPositive<Then, Else extends number | string>(
  test: Operand,
  then: Formula<Then>,
  otherwise: Else,
): Formula<Then | Else> {
  const { text, value } = formula(test)
  return {
    text: `IF(${text}>0,${then.text},${JSON.stringify(otherwise)})`,
    value: value > 0 ? then.value : otherwise,
  }
}

/** A quotient that is 0 where there is nothing to divide by. */
export function share(part: Operand, whole: Operand): Formula {
  return ifPositive(whole, over(part, whole), 0)
}

export function oneIn(chance: Operand): Formula<number | string> {
  return ifPositive(chance, over(1, chance), 'never')
}

/** The cells must stand one under another. */
function range(cells: readonly CellRef[]): string {
  return `${cells[0].text}:${cells[cells.length - 1].address}`
}

export function total(cells: readonly CellRef[]): Formula {
  return { text: `SUM(${range(cells)})`, value: sumBy(cells, ({ value }) => value) }
}

export function sumProduct(...columns: (readonly CellRef[])[]): Formula {
  const products = columns[0].map((_, row) =>
    columns.reduce((product, cells) => product * cells[row].value, 1),
  )
  return { text: `SUMPRODUCT(${columns.map(range)})`, value: sum(products) }
}
