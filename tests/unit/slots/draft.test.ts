import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { DEFAULT_MACHINE } from '../../../src/shared/slots/default-machine'
import { readEntry, same } from '../../../src/shared/slots/draft'
import { checkMachine } from '../../../src/shared/slots/machine-schema'
import { draftSchema } from '../../../src/shared/stored/draft'

describe('a typed number', () => {
  test.each([
    ['1.5', 1.5],
    ['1,5', 1.5],
    [' ,5 ', 0.5],
    ['2,', 2],
    ['0,125', 0.125],
    ['28,81813', 28.81813],
    ['1 000 000', 1e6],
    ['1\u00a0000,25', 1000.25],
    ['1,000,000', 1e6],
    ['1,000.5', 1000.5],
    ['1_000', 1000],
    ['1e10', 1e10],
    ['2,5E3', 2500],
    ['−3', -3],
  ])('%s is %d in both languages', (text, value) => {
    expect([readEntry(text, false), readEntry(text, true)]).toEqual([value, value])
  })

  test('1,500 follows the language', () => {
    expect([readEntry('1,500', false), readEntry('1,500', true)]).toEqual([1500, 1.5])
  })

  test.each(['', 'abc', '-', '1,2,3', '1.000.000', '1.000,5', '0x10', 'Infinity', '1e999', '5x'])(
    '"%s" stays text',
    (text) => expect([readEntry(text, false), readEntry(text, true)]).toEqual([text, text]),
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
        expect(readEntry(text, language === 'ru')).toBe(value)
      }),
      { seed: 1 },
    )
  })
})

describe('a draft', () => {
  const edited = (edit) => {
    const draft = structuredClone(DEFAULT_MACHINE)
    edit(draft)
    return draft
  }

  test('is the same with a weight of 0 as with none, and differs by any other edit', () => {
    const isShipped = (edit) => same(edited(edit), DEFAULT_MACHINE)
    expect(isShipped((draft) => (draft.holdAndWin.outer.JUG = 0))).toBe(true)
    expect(isShipped((draft) => (draft.holdAndWin.outer.JUG = 1))).toBe(false)
    expect(isShipped((draft) => delete draft.base.outer.JUG)).toBe(false)
    expect(isShipped((draft) => draft.bets.pop())).toBe(false)
    expect(isShipped((draft) => (draft.name = ''))).toBe(false)
  })

  test('can be stored with a wrong field, which is then a problem at that field', () => {
    const draft = draftSchema.parse(edited((draft) => (draft.bets[2].bet = 'two')))
    expect(checkMachine(draft).problems).toMatchObject([{ path: 'bets[2].bet', code: 'wrong-type' }])
  })
})
