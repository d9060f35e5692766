import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readNumber, readWholeNumber } from '../../../src/shared/platform/read-number'

const inBothLanguages = (text, kind) => [readNumber(text, kind, false), readNumber(text, kind, true)]

test.each([
  ['1.5', 'decimal', 1.5],
  ['1,5', 'decimal', 1.5],
  [' ,5 ', 'decimal', 0.5],
  ['2,', 'decimal', 2],
  ['0,125', 'decimal', 0.125],
  ['28,81813', 'decimal', 28.81813],
  ['1\u00a0000,25', 'decimal', 1000.25],
  ['1,000,000', 'decimal', 1e6],
  ['1,000.5', 'decimal', 1000.5],
  ['2,5E3', 'decimal', 2500],
  ['−3', 'decimal', -3],
  ['2,000', 'whole', 2000],
  ['-1,000', 'whole', -1000],
  ['1 000 000', 'whole', 1e6],
  ['1\u2009000\u202f000', 'whole', 1e6],
  ['1_000', 'whole', 1000],
  ['1’000', 'whole', 1000],
  ['1e10', 'whole', 1e10],
  ['1.0e3', 'whole', 1000],
  ['0,96', 'fraction', 0.96],
  ['96%', 'fraction', 0.96],
  ['96', 'percentage', 0.96],
  ['1,1\u00a0%', 'percentage', 0.011],
])('%s as a %s is %d in both languages', (text, kind, value) => {
  expect(inBothLanguages(text, kind)).toEqual([value, value])
})

test('1,500 follows the language where it may have a fraction', () => {
  expect(inBothLanguages('1,500', 'decimal')).toEqual([1500, 1.5])
})

test.each(['', 'abc', '-', '1,2,3', '1 5', '1 0000', '1.000.000', '0x10', 'Infinity', '1e999', '5x', '5%'])(
  '"%s" is no number',
  (text) => expect(inBothLanguages(text, 'decimal')).toEqual([null, null]),
)

test.each(['2.000', '20,00', '1000,000', '2.500', '0', '1e7'])(
  '%s is no count from 1 to a million',
  (text) => {
    expect(readWholeNumber(text, 1, 1e6)).toBeNull()
  },
)

test('reads back whatever a field shows', () => {
  const shown = fc.tuple(
    fc.double({ min: 0, max: 1e12, noNaN: true }),
    fc.constantFrom('en', 'ru'),
    fc.boolean(),
  )
  fc.assert(
    fc.property(shown, ([value, language, useGrouping]) => {
      const text = value.toLocaleString(language, { useGrouping, maximumSignificantDigits: 21 })
      expect(readNumber(text, 'decimal', language === 'ru')).toBe(value)
    }),
    { seed: 1 },
  )
})
