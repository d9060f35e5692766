import type { Machine } from '../slots/machine'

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
