import { WIN_EDGES } from '../../../shared/slots/simulation'
import { Random } from '../../platform/random'
import type { Slot } from './slot'

/** Wins below this are only counted, by amount, which costs the loop no branch that depends on chance. */
const SMALL_WIN = 2 ** 14

/** A stretch of a simulation. Its stream of chance depends only on the seed and its index. */
export interface Chunk {
  seed: number
  index: number
  /** After how many of its spins to note the running win, in rising order. The last is its length. */
  stops: number[]
}

export interface ChunkResult {
  /** The chunk's running win at each stop. */
  wins: number[]
  /** The sum of the squares of its games' wins. */
  squares: number
  histogram: number[]
}

export function emptyHistogram(): number[] {
  return Array<number>(WIN_EDGES.length + 2).fill(0)
}

export function playChunk(slot: Slot, { seed, index, stops }: Chunk): ChunkResult {
  const random = new Random(seed, 'slots', index)
  const tally = new Tally(slot.bet)
  let win = 0
  const wins = stops.map((stop, at) => (win += tally.play(slot, random, stop - (stops[at - 1] ?? 0))))
  return { wins, ...tally.close() }
}

class Tally {
  private readonly smallWins = new Int32Array(SMALL_WIN)
  private readonly histogram = emptyHistogram()
  private squares = 0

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

  close(): Omit<ChunkResult, 'wins'> {
    this.smallWins.forEach((games, win) => games > 0 && this.count(win, games))
    return { squares: this.squares, histogram: this.histogram }
  }

  private count(win: number, games: number): void {
    const bin = win === 0 ? 0 : 2 + WIN_EDGES.findLastIndex((edge) => win >= edge * this.bet)
    this.histogram[bin] += games
    this.squares += games * win ** 2
  }
}
