import { beforeEach, expect, it, vi } from 'vitest'
import * as real from '../../../src/shared/slots/faces'

const { FACES, LINES } = real
const ALL_BUT_RA = FACES.slice(0, -1)

function loadSlotWith(changes) {
  vi.doMock('../../../src/shared/slots/faces', () => ({ ...real, ...changes }))
  return import('../../../src/main/slots/engine/slot')
}

beforeEach(() => void vi.resetModules())

it('loads with the faces as they are', async () => {
  await expect(loadSlotWith({})).resolves.toHaveProperty('Slot')
})

it.each([
  ['a sixteenth face', { FACES: ['ANKH', ...FACES] }, 'at most 15'],
  ['a face fewer', { FACES: FACES.slice(1) }, 'RA must be last in FACES, as face 15'],
  ['Ra first', { FACES: ['RA', ...ALL_BUT_RA] }, 'RA must be last in FACES'],
  ['a face of no known kind', { FACES: FACES.with(0, 'ANKH') }, 'and nothing else'],
  ['a repeated face', { FACES: FACES.with(0, 'JUG') }, 'once'],
  ['the bonuses swapped', { BONUS_OF: { outer: 'RA', middle: 'BONUS' } }, 'counted as a coin'],
  ['a larger grid', { CELLS: [...Array(12).keys()] }, '3×3'],
  ['another line', { LINES: [...LINES, [0, 4, 2]] }, 'Slot.payLines'],
])('refuses to load with %s, and says why', async (_, changes, reason) => {
  await expect(loadSlotWith(changes)).rejects.toThrow(reason)
})
