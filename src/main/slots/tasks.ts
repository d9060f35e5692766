import type { SimulationPlan } from '../../shared/slots/simulation'
import { playChunk, type Chunk, type ChunkResult } from './engine/chunk'
import { Slot } from './engine/slot'

let slot: Slot

/** What a simulator's thread does. It serves one run, so it builds its tables once. */
export const tasks = {
  load({ machine, bet }: SimulationPlan): void {
    slot = new Slot(machine, bet)
  },
  play: (chunk: Chunk): ChunkResult => playChunk(slot, chunk),
}
