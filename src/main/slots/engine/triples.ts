import { FACES, type Face } from '../../../shared/slots/faces'
import type { Weights } from '../../../shared/slots/machine'
import { AliasSampler } from './alias-sampler'
import { toChances } from './numbers'

/**
 * Three faces in twelve bits, the first in the lowest four: a column from the top down, or a line. It takes
 * one draw to land a column, and one look-up to learn what a triple pays or holds.
 */
export type Triple = number

export const FIRST = 0x00f
export const SECOND = 0x0f0
export const THIRD = 0xf00

/** Codes start at 1 so that Ra is 15, all ones: `|` then replaces any drawn face with a frozen Ra. */
const codeOf = (face: Face): number => FACES.indexOf(face) + 1

export function facesOf(triple: Triple): [Face, Face, Face] {
  return [FACES[(triple & FIRST) - 1], FACES[((triple & SECOND) >> 4) - 1], FACES[(triple >> 8) - 1]]
}

/** A look-up table of `measure`, indexed by triple. */
export function tabulate(measure: (a: Face, b: Face, c: Face) => number): Int32Array {
  const table = new Int32Array(2 ** 12)
  forEachTriple(FACES, (triple, a, b, c) => (table[triple] = measure(FACES[a], FACES[b], FACES[c])))
  return table
}

/** Draws whole columns, with the chances of three cells drawn one by one. */
export function columnSampler(weights: Weights): AliasSampler {
  const faces = FACES.filter((face) => weights[face])
  const chances = toChances(faces.map((face) => weights[face] ?? 0))
  const columns: Triple[] = []
  const columnChances: number[] = []
  forEachTriple(faces, (column, a, b, c) => {
    columns.push(column)
    columnChances.push(chances[a] * chances[b] * chances[c])
  })
  return new AliasSampler(columns, columnChances)
}

/** Visits every triple of these faces, with the index of each of its three among them. */
function forEachTriple(
  faces: readonly Face[],
  visit: (triple: Triple, a: number, b: number, c: number) => void,
): void {
  const codes = faces.map(codeOf)
  codes.forEach((first, a) =>
    codes.forEach((second, b) =>
      codes.forEach((third, c) => visit(first | (second << 4) | (third << 8), a, b, c)),
    ),
  )
}
