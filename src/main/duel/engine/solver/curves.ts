import { PAIRS } from './hands'

/** Room for every curve of the full game, which fill about six million cells. */
const CELLS = 2 ** 23
/** A thread claims this many cells at a time, so that threads seldom write to neighbouring cells. */
const BLOCK = 1024
/** The cells before a curve's values: its first lead and its length. */
const HEADER = 2

/** Threads that are given the same memory fill the same store. */
export type CurveMemory = Record<'starts' | 'cells' | 'claimed', SharedArrayBuffer>

export function newCurveMemory(): CurveMemory {
  const words = (count: number): SharedArrayBuffer => new SharedArrayBuffer(count * 4)
  return { starts: words(PAIRS), cells: words(CELLS), claimed: words(1) }
}

/**
 * A curve holds the values of one pair of hands for the run of leads at which the duel is undecided. Below
 * that run the attacker has lost, and above it has won. A curve is identified by the cell of its first value.
 * The store has a fixed size, and takes up memory only as it fills.
 */
export class Curves {
  readonly cells: Float32Array
  private readonly starts: Int32Array
  private readonly claimed: Int32Array
  private next = 0
  private end = 0

  constructor(memory: CurveMemory = newCurveMemory()) {
    this.cells = new Float32Array(memory.cells)
    this.starts = new Int32Array(memory.starts)
    this.claimed = new Int32Array(memory.claimed)
  }

  /** The curve of a canonical pair, or 0 if it has none yet. */
  of(pair: number): number {
    return this.starts[pair]
  }

  firstLead(curve: number): number {
    return this.cells[curve - 2] | 0
  }

  length(curve: number): number {
    return this.cells[curve - 1] | 0
  }

  /** The value `step` leads above the curve's first. */
  valueAt(curve: number, step: number): number {
    if (step < 0) return -1
    return step < this.length(curve) ? this.cells[curve + step] : 1
  }

  /** Makes a curve, whose values the caller then writes. */
  add(pair: number, firstLead: number, length: number): number {
    if (this.next + HEADER + length > this.end) {
      this.next = Atomics.add(this.claimed, 0, BLOCK)
      this.end = this.next + BLOCK
      if (this.end > CELLS) throw new Error('The store of solved positions is full')
    }
    const curve = this.next + HEADER
    this.cells[curve - 2] = firstLead
    this.cells[curve - 1] = length
    this.starts[pair] = curve
    this.next = curve + length
    return curve
  }
}
