import type { Machine } from './machine'

/** What a field holds: a number, or else the text that could not be read as one. */
export type Entry = number | string

export const MAX_ENTRY_LENGTH = 40

type Typed<T> = T extends number ? Entry : { [Key in keyof T]: Typed<T[Key]> }

/** A machine as it stands in the Lab's fields, right or wrong. */
export type Draft = Typed<Machine>

/** Whether two drafts, or like parts of them, say the same. A weight that is left out is 0. */
export function same(a: unknown = 0, b: unknown = 0): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return a === b
  return Object.keys({ ...a, ...b }).every((key) =>
    same(Reflect.get(a ?? {}, key), Reflect.get(b ?? {}, key)),
  )
}

const GROUPED = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/
const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i

/**
 * Reads a number as people type it: with a decimal point or comma, grouped, or as 1e6.
 * Only the likes of `1,500` can be read both ways, and there the language's own habit decides.
 */
export function readEntry(text: string, decimalComma: boolean): Entry {
  const bare = text.replace(/[\s_]/g, '').replace('−', '-')
  const grouped = GROUPED.test(bare) && !(decimalComma && DECIMAL.test(bare.replace(',', '.')))
  const plain = grouped ? bare.replaceAll(',', '') : bare.replace(',', '.')
  return DECIMAL.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : text.trim()
}
