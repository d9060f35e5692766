import { sum } from '../../shared/platform/collections'
import { runOnThreads, withThreads, type JobControls } from '../platform/threads/pool'
import { Curves, newCurveMemory } from './engine/solver/curves'
import { handsOfSize } from './engine/solver/hands'
import { Solver } from './engine/solver/solver'
import type { solverTasks } from './tasks'
import spawn from './worker?nodeWorker'

/** A game this small is solved before threads could start. */
const MAX_CARDS_UNTHREADED = 8
/** Batches for each size of hand: enough that the threads finish at about the same time. */
const MAX_BATCHES = 64

/** Solves the duel of `cards` cards from nothing, from the last round upward. Progress runs from 0 to 1. */
export async function solveDuel(
  cards: number,
  { workers, signal, onProgress }: JobControls<number> & { workers?: number },
): Promise<{ value: number; curves: Curves }> {
  const memory = newCurveMemory()
  if (cards > MAX_CARDS_UNTHREADED) {
    const layers = Array.from({ length: cards }, (_, size) => handsOfSize(size, cards))
    const effort = (size: number): number => (layers[size].length * size) ** 2 * size
    const total = sum(layers.map((_, size) => effort(size)))
    let done = 0
    await withThreads<typeof solverTasks, void>(
      { spawn: () => spawn({}), workers, signal },
      async (threads) => {
        for (const [size, hands] of layers.entries()) {
          const batches = Math.min(MAX_BATCHES, hands.length)
          await runOnThreads(threads, batches, async (thread, batch) => {
            const attackers = hands.filter((_, index) => index % batches === batch)
            await thread.call('solve', { memory, cards, attackers })
            onProgress?.(Math.min(1, (done += effort(size) / batches) / total))
          })
        }
      },
    )
  }
  const curves = new Curves(memory)
  const deck = (1 << cards) - 1
  return { value: new Solver(curves).value(deck, deck, 0), curves }
}
