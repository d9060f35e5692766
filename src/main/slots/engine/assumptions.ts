// `Slot` packs faces into four bits and unrolls the lines, for speed. These checks state what that relies on.
import { BONUS_OF, CELLS, FACES, LINES, PRIZES, SYMBOLS } from '../../../shared/slots/faces'

/** A face's code is its index plus 1, and has four bits. */
const MAX_FACES = 0b1111
/** The cells of each line, as `Slot.payLines` has them. */
const UNROLLED_LINES = '012 345 678 036 147 258 048 642'

function assume(holds: boolean, reason: string): void {
  if (!holds) throw new Error(`The slot engine cannot play these faces and lines: ${reason}`)
}

/** Throws, with the reason, if faces.ts has changed in a way that would make `Slot` pay wrongly. */
export function checkSlotAssumptions(): void {
  const faces: readonly string[] = FACES
  const handled = [...SYMBOLS, ...PRIZES, 'BONUS', 'RA']
  assume(faces.length <= MAX_FACES, `a face is packed into four bits, so FACES may have at most ${MAX_FACES}`)
  assume(
    faces.indexOf('RA') + 1 === MAX_FACES,
    `RA must be last in FACES, as face ${MAX_FACES}, because a frozen Ra is laid over a drawn face by OR-ing in all ones`,
  )
  assume(
    new Set(faces).size === faces.length && faces.toSorted().join() === handled.toSorted().join(),
    'FACES must list each of SYMBOLS, PRIZES, BONUS and RA once, and nothing else',
  )
  assume(
    BONUS_OF.outer === 'BONUS' && BONUS_OF.middle === 'RA',
    'every bonus in an outer column is counted as a coin, and every bonus in the middle column as a Ra',
  )
  assume(
    CELLS.join('') === '012345678',
    'CELLS must be a 3×3 grid, because a column is packed as three faces',
  )
  assume(
    LINES.map((line) => line.join('')).join(' ') === UNROLLED_LINES,
    'LINES must be the eight lines that Slot.payLines unrolls',
  )
}
