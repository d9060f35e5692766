import { InvalidArgumentError, Option } from 'commander'

/** A parser for a whole number in a range, written plainly (1000000), grouped (1_000_000) or as 1e6. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const digits = text.trim().replaceAll('_', '')
    const value = /^-?\d+(\.\d+(?=e))?(e\d+)?$/i.test(digits) ? Number(digits) : NaN
    if (Number.isInteger(value) && value >= least && value <= most) return value
    const [from, to] = [least, most].map((limit) => limit.toLocaleString('en'))
    throw new InvalidArgumentError(`It must be a whole number from ${from} to ${to}.`)
  }
}

export function jsonOption(): Option {
  return new Option('--json', 'print the result as JSON')
}

export function seedOption(): Option {
  return new Option('--seed <S>', 'a whole number; the same seed gives the same result').argParser(
    wholeNumber(0, Number.MAX_SAFE_INTEGER),
  )
}
