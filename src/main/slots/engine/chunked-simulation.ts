import { toExactCredits } from '../../../shared/slots/money'
import type { Simulation, SimulationPlan } from '../../../shared/slots/simulation'
import { emptyHistogram, type Chunk, type ChunkResult } from './chunk'
import { InOrder } from './in-order'
import { upTo } from './numbers'

/** Small enough that a chunk's total stays a safe integer, even if every spin wins the maximum. */
export const CHUNK_SPINS = 500_000

const LOG_STEPS = 270
const LINEAR_STEPS = 125

/** Cuts a simulation into chunks, and adds their results up in spin order, in whatever order they come. */
export class ChunkedSimulation {
  readonly chunkCount: number
  /** The spins after which the trace has a point. */
  private readonly tracePoints: readonly number[]
  private readonly chunks = new InOrder<ChunkResult>((result) => this.append(result))
  private win = 0n
  private squares = 0
  private readonly histogram = emptyHistogram()
  private readonly binWins = emptyHistogram()
  private maxWin = 0
  private readonly trace: Simulation['trace'] = []

  constructor(private readonly plan: Omit<SimulationPlan, 'machine'>) {
    const { spins } = plan
    this.chunkCount = Math.ceil(spins / CHUNK_SPINS)
    const tracePoints = [
      ...upTo(LOG_STEPS).map((step) => Math.round(spins ** (step / LOG_STEPS))),
      ...upTo(LINEAR_STEPS).map((step) => Math.round((spins * step) / LINEAR_STEPS)),
    ]
    this.tracePoints = [...new Set(tracePoints)].sort((a, b) => a - b)
  }

  /** The spins that have been added up. */
  get spins(): number {
    return this.startOf(this.chunks.next)
  }

  chunk(index: number): Chunk {
    const [start, end] = [this.startOf(index), this.startOf(index + 1)]
    const checkpoints = [...this.tracePoints.filter((point) => point > start && point < end), end]
    return { seed: this.plan.seed, index, checkpoints: checkpoints.map((checkpoint) => checkpoint - start) }
  }

  add(index: number, result: ChunkResult): void {
    this.chunks.add(index, result)
  }

  /** The totals so far. At least one chunk must have been added up. */
  summary(): Simulation {
    const { spins } = this
    const { bet, seed } = this.plan
    const rtp = Number(this.win) / (spins * bet)
    const variance = Math.max(0, this.squares / (spins * bet ** 2) - rtp ** 2)
    return {
      spins,
      seed,
      totalBet: toExactCredits(BigInt(spins) * BigInt(bet)),
      totalWin: toExactCredits(this.win),
      hitRate: (spins - this.histogram[0]) / spins,
      rtp,
      standardError: spins > 1 ? Math.sqrt(variance / (spins - 1)) : 0,
      trace: [...this.trace.filter((point) => point.spins < spins), { spins, rtp }],
      histogram: [...this.histogram],
      binRtps: this.binWins.map((win) => win / (spins * bet)),
      maxWin: this.maxWin,
    }
  }

  private startOf(index: number): number {
    return Math.min(index * CHUNK_SPINS, this.plan.spins)
  }

  private append({ wins, squares, histogram, binWins, maxWin }: ChunkResult): void {
    this.chunk(this.chunks.next).checkpoints.forEach((checkpoint, at) => {
      const spins = this.spins + checkpoint
      const rtp = (Number(this.win) + wins[at]) / (spins * this.plan.bet)
      if (this.tracePoints.includes(spins)) this.trace.push({ spins, rtp })
    })
    this.win += BigInt(wins[wins.length - 1])
    this.squares += squares
    histogram.forEach((games, bin) => (this.histogram[bin] += games))
    binWins.forEach((win, bin) => (this.binWins[bin] += win))
    this.maxWin = Math.max(this.maxWin, maxWin)
  }
}
