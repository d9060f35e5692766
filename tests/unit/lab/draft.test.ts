import { describe, expect, test } from 'vitest'
import { isSameDraft } from '../../../src/shared/lab/draft'
import { machineDraftSchema } from '../../../src/shared/lab/draft-schema'
import { DEFAULT_MACHINE } from '../../../src/shared/slots/default-machine'
import { checkMachine } from '../../../src/shared/slots/machine-schema'

describe('a draft', () => {
  const edited = (edit) => {
    const draft = structuredClone(DEFAULT_MACHINE)
    edit(draft)
    return draft
  }

  test('is the same with a weight of 0 as with none, and differs by any other edit', () => {
    const isShipped = (edit) => isSameDraft(edited(edit), DEFAULT_MACHINE)
    expect(isShipped((draft) => (draft.holdAndWin.outer.JUG = 0))).toBe(true)
    expect(isShipped((draft) => (draft.holdAndWin.outer.JUG = 1))).toBe(false)
    expect(isShipped((draft) => delete draft.base.outer.JUG)).toBe(false)
    expect(isShipped((draft) => draft.bets.pop())).toBe(false)
    expect(isShipped((draft) => (draft.name = ''))).toBe(false)
  })

  test('can be stored with a wrong field, which is then a problem at that field', () => {
    const draft = machineDraftSchema.parse(edited((draft) => (draft.bets[2].bet = 'two')))
    expect(checkMachine(draft).problems).toMatchObject([{ path: 'bets[2].bet', code: 'wrong-type' }])
  })
})
