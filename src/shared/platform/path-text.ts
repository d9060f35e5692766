const MAX_LENGTH = 80

/** The path to a value, as `bets[2].bet`. A key that is no plain word is quoted, so that a stray space in it shows. */
export function pathText(path: readonly PropertyKey[]): string {
  const steps = path.map((key) =>
    typeof key === 'string' && /^\w+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`,
  )
  return steps.join('').replace(/^\./, '').slice(0, MAX_LENGTH)
}
