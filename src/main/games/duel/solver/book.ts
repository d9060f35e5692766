import { DUEL_CARDS } from '../../../../shared/duel'
import type { BotKit } from '../../bot'
import { Curves } from './curves'
import { eachStandardPair, handsOfSize, pairNumber } from './hands'
import { Solver } from './solver'

/**
 * The opening book is the curve of every standard pair with at least `BOOK_CARDS` cards a hand, smallest
 * hands first: a signed byte for the first lead, a byte for the length, and 16 little-endian bits a value.
 */
export const BOOK_FILE = 'duel/book.bin'
export const BOOK_CARDS = 7

/** Stands for a value of 1. It has many divisors, so halves, thirds, fifths and sevenths are kept exactly. */
const UNIT = 32760

export type ReadResource = BotKit['readResource']

function eachBookPair(visit: (pair: number) => void): void {
  for (let size = BOOK_CARDS; size <= DUEL_CARDS; size++) {
    eachStandardPair(handsOfSize(size, DUEL_CARDS), DUEL_CARDS, (attacker, defender) => {
      visit(pairNumber(attacker, defender))
    })
  }
}

/** The curves must be those of the whole game. */
export function writeBook(curves: Curves): Uint8Array {
  let bytes = 0
  eachBookPair((pair) => (bytes += 2 + 2 * curves.length(curves.of(pair))))
  const book = new DataView(new ArrayBuffer(bytes))
  let at = 0
  eachBookPair((pair) => {
    const curve = curves.of(pair)
    book.setInt8(at++, curves.firstLead(curve))
    book.setUint8(at++, curves.length(curve))
    for (let step = 0; step < curves.length(curve); step++, at += 2) {
      book.setInt16(at, Math.round(curves.cells[curve + step] * UNIT), true)
    }
  })
  return new Uint8Array(book.buffer)
}

export function readBook(bytes: Uint8Array): Curves {
  const damaged = (): Error => new Error(`The opening book, ${BOOK_FILE}, is damaged`)
  const book = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  const curves = new Curves()
  let next = 0
  eachBookPair((pair) => {
    const length = bytes[next + 1]
    const values = next + 2
    if (!(length > 0 && values + 2 * length <= bytes.length)) throw damaged()
    const curve = curves.add(pair, book.getInt8(next), length)
    for (let step = 0; step < length; step++) {
      curves.cells[curve + step] = book.getInt16(values + 2 * step, true) / UNIT
    }
    next = values + 2 * length
  })
  if (next !== bytes.length) throw damaged()
  return curves
}

let shared: Solver | undefined

/** This thread's one solver. It starts from the book, which is read at the first call, and solves the rest. */
export function bookSolver(readResource: ReadResource): Solver {
  return (shared ??= new Solver(readBook(readResource(BOOK_FILE))))
}
