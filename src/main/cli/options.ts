import { InvalidArgumentError, Option } from 'commander'
import { readWholeNumber } from '../../shared/platform/read-number'

/** A parser for a whole number in a range. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = readWholeNumber(text, least, most)
    if (value !== null) return value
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
