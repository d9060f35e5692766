export const MAX_POINTS = 128

/**
 * Any number of values in a fixed space. Each of `sums` is a bucket that adds up `stride` values in a row, and the last
 * may be partly filled. When there is no room left, neighbours merge and the stride doubles.
 */
export interface Trend {
  count: number
  stride: number
  sums: number[]
}

export function emptyTrend(): Trend {
  return { count: 0, stride: 1, sums: [] }
}

function halve(trend: Trend): void {
  const { sums } = trend
  trend.sums = Array.from({ length: sums.length / 2 }, (_, index) => sums[2 * index] + sums[2 * index + 1])
  trend.stride *= 2
}

export function addValue(trend: Trend, value: number): void {
  if (trend.count === MAX_POINTS * trend.stride) halve(trend)
  const { sums, stride } = trend
  if (trend.count++ === sums.length * stride) sums.push(value)
  else sums[sums.length - 1] += value
}

export function withValue(before: Trend, value: number): Trend {
  const trend = { ...before, sums: [...before.sums] }
  addValue(trend, value)
  return trend
}

/** The mean of each bucket as `y`, and the number of values up to its end as `x`. */
export function means({ count, stride, sums }: Trend): { x: number; y: number }[] {
  return sums.map((sum, index) => {
    const end = Math.min(count, (index + 1) * stride)
    return { x: end, y: sum / (end - index * stride) }
  })
}
