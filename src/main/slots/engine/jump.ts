import type { JumpTarget } from '../../../shared/slots/jump'
import type { SpinRecord } from '../../../shared/slots/spin'
import { Random } from '../../platform/random'
import { recordSpin } from './record'
import type { Recorder, Slot } from './slot'
import { tabulate } from './triples'

export interface Jump {
  /** The spins that came before it. */
  skipped: number
  record: SpinRecord
}

/** The first spin of a seed's stream that reaches the target. It never returns if the machine has no such spin. */
export function findSpin(slot: Slot, target: JumpTarget, seed: number): Jump {
  const skipped = spinsBefore(slot, target, new Random(seed, 'jump'))
  // Recording is far slower than spinning, so the stream is played again and only that spin is recorded.
  const random = new Random(seed, 'jump')
  for (let spin = 0; spin < skipped; spin++) slot.spin(random)
  return { skipped, record: recordSpin(slot, random) }
}

function spinsBefore(slot: Slot, target: JumpTarget, random: Random): number {
  const hasGrand = tabulate((...faces) => Number(faces.includes('GRAND')))
  const seen = { feature: false, grand: 0 }
  const ignore = (): void => {}
  const watcher: Recorder = {
    landed(left, middle, right) {
      seen.feature = false
      seen.grand = hasGrand[left] | hasGrand[middle] | hasGrand[right]
    },
    respun(left, middle, right) {
      seen.feature = true
      seen.grand |= hasGrand[left] | hasGrand[middle] | hasGrand[right]
    },
    coin: ignore,
    chestOpened: ignore,
    placed: ignore,
  }
  for (let skipped = 0; ; skipped++) {
    slot.spin(random, watcher)
    if (seen.feature && seen[target]) return skipped
  }
}
