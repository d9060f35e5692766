import type { Machine } from '../slots/machine'

/** What a field holds: a number, or else the text that could not be read as one. */
export type FieldValue = number | string

export const MAX_FIELD_LENGTH = 40

type WithFieldValues<T> = T extends number ? FieldValue : { [Key in keyof T]: WithFieldValues<T[Key]> }

/** A machine as it is typed into the Lab's fields, valid or not. */
export type MachineDraft = WithFieldValues<Machine>

/** Deep equality of two drafts, or of matching parts of them. A missing weight equals 0. */
export function isSameDraft(a: unknown = 0, b: unknown = 0): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return a === b
  return Object.keys({ ...a, ...b }).every((key) =>
    isSameDraft(Reflect.get(a ?? {}, key), Reflect.get(b ?? {}, key)),
  )
}
