import { sum } from '../../../shared/platform/collections'

/** The whole numbers from 0 to `last`, inclusive. */
export function upTo(last: number): number[] {
  return Array.from({ length: last + 1 }, (_, index) => index)
}

/** Scales weights to add up to 1. If they are all 0, so are the results. */
export function toChances(weights: readonly number[]): number[] {
  const total = sum(weights)
  return weights.map((weight) => weight && weight / total)
}
