import { MAX_NAME_LENGTH } from './types'

/** Letters and symbols that are drawn as a gap: the Hangul fillers, blank Braille and the null notehead. */
const BLANK = /[\u115f\u1160\u3164\uffa0\u2800\ufffc\u{1d159}]/gu
const IGNORABLE = /\p{Default_Ignorable_Code_Point}/gu

/** The visible part of a name. Fonts differ on whether a blank takes up room, so `gap` says what to put for one. */
function visiblePart(name: string, gap = ''): string {
  return name.replace(BLANK, gap).replace(IGNORABLE, '').replace(/\s+/g, ' ').trim().normalize()
}

export function isVisible(name: string): boolean {
  return /[\p{L}\p{N}\p{S}\p{P}]/u.test(visiblePart(name))
}

/** Whether two names differ only in letter case, or in characters that do not show. */
export function sameName(a: string, b: string): boolean {
  return ['', ' '].some((gap) => visiblePart(a, gap).toLowerCase() === visiblePart(b, gap).toLowerCase())
}

/** The names in order, with `fallback` for each invisible one, and a number after each that looks like another. */
export function distinctNames(names: readonly string[], fallback: string): string[] {
  const given: string[] = []
  for (const original of names) {
    const stem = isVisible(original) ? visiblePart(original, ' ') : fallback
    let name = original
    const isTaken = (): boolean =>
      (name === original ? given : [...given, ...names]).some((other) => sameName(other, name))
    for (let copy = 1; !isVisible(name) || isTaken(); copy++) {
      const suffix = copy > 1 ? ` ${copy}` : ''
      name = stem.slice(0, MAX_NAME_LENGTH - suffix.length).replace(/\p{Cs}$/u, '') + suffix
    }
    given.push(name)
  }
  return given
}
