import { FAN_SESSIONS, type SessionsPlan } from '../../../../shared/slots/sessions'
import { Random } from '../../../platform/random'
import { upTo } from '../numbers'
import type { Slot } from '../slot'

/**
 * A batch takes whole sessions until it has played this many spins, so that it lasts about as long whether they go
 * bust early or not. Sessions stay independent, since the cut never falls inside one.
 */
export const BATCH_SPINS = 200_000
const FAN_STEPS = 48

/** Its random stream depends only on the seed and its index. */
export interface Batch extends Omit<SessionsPlan, 'machine'> {
  index: number
  /** How many of its first sessions to give the course of. This changes no draw. */
  traced: number
}

/** An entry for each session, in the order played. */
export interface SessionSamples {
  lengths: Uint32Array
  dryRuns: Uint32Array
  balances: Float64Array
  /** For each traced session in turn, its balance at each of `fanSpins`. */
  courses: Float64Array
}

/** The spins at which the fan has a point. They are closer at the start, where short-lived sessions are decided. */
export function fanSpins(spins: number): number[] {
  return [...new Set(upTo(FAN_STEPS).map((step) => Math.round(spins * (step / FAN_STEPS) ** 3)))]
}

export function playBatch(slot: Slot, batch: Batch): SessionSamples {
  const player = new Player(slot, new Random(batch.seed, 'sessions', batch.index))
  const stops = fanSpins(batch.spins)
  const most = Math.min(batch.sessions, FAN_SESSIONS)
  const [lengths, dryRuns, balances] = [new Uint32Array(most), new Uint32Array(most), new Float64Array(most)]
  const courses: number[] = []
  let count = 0
  for (let spins = 0; spins < BATCH_SPINS && count < most; count++) {
    player.start(batch.bankroll)
    if (count < batch.traced) for (const stop of stops) courses.push(player.playTo(stop))
    balances[count] = player.playTo(batch.spins)
    dryRuns[count] = player.longestDryRun
    spins += lengths[count] = player.spins
  }
  return {
    lengths: lengths.slice(0, count),
    dryRuns: dryRuns.slice(0, count),
    balances: balances.slice(0, count),
    courses: new Float64Array(courses),
  }
}

/** Plays one session after another. */
class Player {
  spins = 0
  longestDryRun = 0
  private dryRun = 0
  private balance = 0

  constructor(
    private readonly slot: Slot,
    private readonly random: Random,
  ) {}

  start(bankroll: number): void {
    this.balance = bankroll
    this.spins = this.dryRun = this.longestDryRun = 0
  }

  /** Plays on until the session has had `last` spins or is bust, and returns its balance. */
  playTo(last: number): number {
    const { slot, random } = this
    const { bet } = slot
    let { balance, spins, dryRun, longestDryRun } = this
    for (; spins < last && balance >= bet; spins++) {
      const win = slot.spin(random)
      balance += win - bet
      // Multiplies, since a branch on the win would be mispredicted half the time.
      dryRun = (dryRun + 1) * +(win === 0)
      if (dryRun > longestDryRun) longestDryRun = dryRun
    }
    this.spins = spins
    this.dryRun = dryRun
    this.longestDryRun = longestDryRun
    return (this.balance = balance)
  }
}
