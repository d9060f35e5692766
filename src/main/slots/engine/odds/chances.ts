import { recordOf } from '../../../../shared/platform/collections'
import { FACES, type Column, type Face } from '../../../../shared/slots/faces'
import type { Weights } from '../../../../shared/slots/machine'
import { toChances } from '../numbers'

export type Chances = Record<Face, number>

export function faceChances(weights: Weights): Chances {
  const chances = toChances(FACES.map((face) => weights[face] ?? 0))
  return recordOf(FACES, (_, index) => chances[index])
}

export function columnChances({ outer, middle }: Record<Column, Weights>): Record<Column, Chances> {
  return { outer: faceChances(outer), middle: faceChances(middle) }
}
