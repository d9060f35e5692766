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

function halved({ count, stride, sums }: Trend): Trend {
  const merged = Array.from({ length: sums.length / 2 }, (_, index) => sums[2 * index] + sums[2 * index + 1])
  return { count, stride: 2 * stride, sums: merged }
}

export function withValue(before: Trend, value: number): Trend {
  const { count, stride, sums } = before.count === MAX_POINTS * before.stride ? halved(before) : before
  const index = Math.floor(count / stride)
  return { count: count + 1, stride, sums: sums.toSpliced(index, 1, (sums[index] ?? 0) + value) }
}

/** The mean of each bucket as `y`, and the number of values up to its end as `x`. */
export function means({ count, stride, sums }: Trend): { x: number; y: number }[] {
  return sums.map((sum, index) => {
    const end = Math.min(count, (index + 1) * stride)
    return { x: end, y: sum / (end - index * stride) }
  })
}
