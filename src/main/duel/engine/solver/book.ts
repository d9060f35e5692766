import { crc32 } from 'node:zlib'
import { DUEL_CARDS } from '../../../../shared/duel/types'
import type { ReadResource } from '../../../table/engine/bot'
import { Curves } from './curves'
import { eachCanonicalPair, firstPair, handsOfSize, pairNumber, type Hand } from './hands'
import { Solver } from './solver'

/**
 * The opening book holds the curve of every canonical pair with at least `BOOK_CARDS` cards a hand, in a
 * section for each attacking hand. Its numbers are little-endian:
 *
 * - 32 bits: the CRC of all the rest
 * - 32 bits for each section: where it starts
 * - for each curve: a signed byte for its first lead, a byte for its length, and 16 bits for each value
 */
export const BOOK_FILE = 'duel/book.bin'
export const BOOK_CARDS = 7

/** Stands for a value of 1. It has many divisors, so halves, thirds, fifths and sevenths are kept exactly. */
const UNIT = 32760

const SECTIONS: readonly Hand[] = Array.from({ length: DUEL_CARDS + 1 - BOOK_CARDS }, (_, extra) =>
  handsOfSize(BOOK_CARDS + extra, DUEL_CARDS),
).flat()
const FIRST_PAIRS = SECTIONS.map(firstPair)

function pairsOf(section: number): number[] {
  const pairs: number[] = []
  eachCanonicalPair([SECTIONS[section]], DUEL_CARDS, (attacker, defender) => {
    pairs.push(pairNumber(attacker, defender))
  })
  return pairs
}

/** The curves must be those of the whole game. */
export function writeBook(curves: Curves): Uint8Array {
  const sections = SECTIONS.map((_, section) => pairsOf(section).map((pair) => curves.of(pair)))
  let at = 4 + 4 * sections.length
  const bytes = new Uint8Array(sections.flat().reduce((end, curve) => end + 2 + 2 * curves.length(curve), at))
  const book = new DataView(bytes.buffer)
  sections.forEach((contents, section) => {
    book.setUint32(4 + 4 * section, at, true)
    for (const curve of contents) {
      book.setInt8(at++, curves.firstLead(curve))
      book.setUint8(at++, curves.length(curve))
      for (let step = 0; step < curves.length(curve); step++, at += 2) {
        book.setInt16(at, Math.round(curves.cells[curve + step] * UNIT), true)
      }
    }
  })
  book.setUint32(0, crc32(bytes.subarray(4)), true)
  return bytes
}

/** A store that starts with the book. It unpacks a section when first asked, so that opening it is quick. */
export class BookCurves extends Curves {
  private readonly book: DataView

  constructor(bytes: Uint8Array) {
    super()
    this.book = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    if (bytes.length <= 4 || this.book.getUint32(0, true) !== crc32(bytes.subarray(4))) {
      throw new Error(`The opening book, ${BOOK_FILE}, is damaged`)
    }
  }

  override of(pair: number): number {
    if (pair >= FIRST_PAIRS[0] && super.of(pair) === 0) {
      this.unpack(FIRST_PAIRS.findLastIndex((first) => first <= pair))
    }
    return super.of(pair)
  }

  private unpack(section: number): void {
    const { book, cells } = this
    let at = book.getUint32(4 + 4 * section, true)
    for (const pair of pairsOf(section)) {
      const firstLead = book.getInt8(at++)
      const length = book.getUint8(at++)
      const curve = this.add(pair, firstLead, length)
      for (let step = 0; step < length; step++, at += 2) cells[curve + step] = book.getInt16(at, true) / UNIT
    }
  }
}

let threadSolver: Solver | undefined

/** This thread's one solver. It starts from the book, which is read at the first call, and solves the rest. */
export function bookSolver(readResource: ReadResource): Solver {
  return (threadSolver ??= new Solver(new BookCurves(readResource(BOOK_FILE))))
}
