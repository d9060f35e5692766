export function sumBy<T>(items: readonly T[], term: (item: T) => number): number {
  return items.reduce((total, item) => total + term(item), 0)
}

export function sum(values: readonly number[]): number {
  return sumBy(values, (value) => value)
}

export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key, index: number) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key, index) => [key, valueOf(key, index)])) as Record<Key, Value>
}

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

/** Splits a list wherever an item does not follow on from the one before it. */
export function runsOf<T>(items: readonly T[], follows: (before: T, item: T) => boolean): T[][] {
  const runs: T[][] = []
  items.forEach((item, index) => {
    if (index > 0 && follows(items[index - 1], item)) runs[runs.length - 1].push(item)
    else runs.push([item])
  })
  return runs
}
