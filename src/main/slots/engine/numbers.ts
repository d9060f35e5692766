import { sum } from '../../../shared/platform/collections'

/** The whole numbers from 0 to `last`, inclusive. */
export function upTo(last: number): number[] {
  return Array.from({ length: last + 1 }, (_, index) => index)
}

/** Weights as chances. Weights that are all 0 stay so. */
export function toChances(weights: readonly number[]): number[] {
  const total = sum(weights)
  return weights.map((weight) => weight && weight / total)
}
