import type { JumpTarget } from '../../shared/slots/jump'
import type { SimulationPlan } from '../../shared/slots/simulation'
import { playChunk, type Chunk, type ChunkResult } from './engine/chunk'
import { findSpin, type Jump } from './engine/jump'
import { playBatch, type Batch, type SessionSamples } from './engine/sessions/play'
import { sessionSpreads } from './engine/sessions/spreads'
import { Slot } from './engine/slot'

let slot: Slot

/** What a simulator's thread does. It serves one run, so it builds its tables once. */
export const tasks = {
  load({ machine, bet }: Pick<SimulationPlan, 'machine' | 'bet'>): void {
    slot = new Slot(machine, bet)
  },
  play: (chunk: Chunk): ChunkResult => playChunk(slot, chunk),
  playSessions: (batch: Batch): SessionSamples => playBatch(slot, batch),
  sessionSpreads,
  findSpin: ({ target, seed }: { target: JumpTarget; seed: number }): Jump => findSpin(slot, target, seed),
}
