import { InvalidArgumentError, Option } from 'commander'
import { readWholeNumber } from '../../shared/platform/read-number'
import { grouped } from './numbers'

/** A parser for a whole number in a range. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = readWholeNumber(text, min, max)
    if (value !== null) return value
    throw new InvalidArgumentError(wholeNumberHint(min, max))
  }
}

export function wholeNumberHint(min: number, max: number): string {
  return `It must be a whole number from ${grouped(min)} to ${grouped(max)}.`
}

export function jsonOption(): Option {
  return new Option('--json', 'print the result as JSON')
}

export function seedOption(): Option {
  return new Option('--seed <S>', 'a whole number; the same seed gives the same result').argParser(
    wholeNumber(0, Number.MAX_SAFE_INTEGER),
  )
}

/** For a file to write. With its name forgotten, an option would take the next argument, and write over that file. */
export function fileOption(flag: string, extension: string, pattern: RegExp, description: string): Option {
  return new Option(`${flag} <FILE.${extension}>`, description).argParser((path) => {
    if (!pattern.test(path)) throw new InvalidArgumentError(`Its name must end in .${extension}.`)
    return path
  })
}
