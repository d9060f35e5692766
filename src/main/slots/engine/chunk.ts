import { WIN_EDGES } from '../../../shared/slots/simulation'
import { Random } from '../../platform/random'
import type { Slot } from './slot'

/** Wins below this are counted by amount and binned at the end, which keeps unpredictable branches out of the loop. */
const SMALL_WIN = 2 ** 14

/** A range of a simulation's spins. Its random stream depends only on the seed and its index. */
export interface Chunk {
  seed: number
  index: number
  /** The spin counts at which to record the running win, ascending. The last is the chunk's length. */
  checkpoints: number[]
}

export interface ChunkResult {
  /** The chunk's running win at each checkpoint. */
  wins: number[]
  /** The sum of the squares of its games' wins. */
  squares: number
  histogram: number[]
  /** What the games of each bin won. */
  binWins: number[]
  maxWin: number
}

export function emptyHistogram(): number[] {
  return Array<number>(WIN_EDGES.length + 2).fill(0)
}

export function playChunk(slot: Slot, { seed, index, checkpoints }: Chunk): ChunkResult {
  const random = new Random(seed, 'slots', index)
  const counter = new WinCounter(slot.bet)
  let win = 0
  const wins = checkpoints.map(
    (checkpoint, at) => (win += counter.play(slot, random, checkpoint - (checkpoints[at - 1] ?? 0))),
  )
  return { wins, ...counter.result() }
}

class WinCounter {
  private readonly smallWins = new Int32Array(SMALL_WIN)
  private readonly histogram = emptyHistogram()
  private readonly binWins = emptyHistogram()
  private squares = 0
  private maxWin = 0

  constructor(private readonly bet: number) {}

  /** Returns what the spins won. */
  play(slot: Slot, random: Random, spins: number): number {
    let total = 0
    for (let spin = 0; spin < spins; spin++) {
      const win = slot.spin(random)
      total += win
      if (win < SMALL_WIN) this.smallWins[win]++
      else this.count(win, 1)
    }
    return total
  }

  result(): Omit<ChunkResult, 'wins'> {
    this.smallWins.forEach((games, win) => games > 0 && this.count(win, games))
    return { squares: this.squares, histogram: this.histogram, binWins: this.binWins, maxWin: this.maxWin }
  }

  private count(win: number, games: number): void {
    const bin = win === 0 ? 0 : 2 + WIN_EDGES.findLastIndex((edge) => win >= edge * this.bet)
    this.histogram[bin] += games
    this.binWins[bin] += games * win
    this.maxWin = Math.max(this.maxWin, win)
    this.squares += games * win ** 2
  }
}
