import { FAN_SESSIONS, type SessionsPlan, type SessionsProgress } from '../../../../shared/slots/sessions'
import { InOrder } from '../in-order'
import { fanSpins, type Batch, type SessionSamples } from './play'

/** Hands out batches of sessions, and keeps their samples in batch order until it has as many as were planned. */
export class BatchedSessions {
  private readonly batches = new InOrder<SessionSamples>((samples) => this.append(samples))
  private readonly kept: SessionSamples
  private readonly fanPoints: number
  private handedOut = 0
  private count = 0
  private bust = 0
  private ahead = 0

  constructor(private readonly plan: Omit<SessionsPlan, 'machine'>) {
    const { sessions, spins } = plan
    this.fanPoints = fanSpins(spins).length
    this.kept = {
      lengths: new Uint32Array(sessions),
      dryRuns: new Uint32Array(sessions),
      balances: new Float64Array(sessions),
      courses: new Float64Array(Math.min(sessions, FAN_SESSIONS) * this.fanPoints),
    }
  }

  get isDone(): boolean {
    return this.count === this.plan.sessions
  }

  nextBatch(): Batch {
    return { ...this.plan, index: this.handedOut++, traced: FAN_SESSIONS - this.count }
  }

  add(index: number, samples: SessionSamples): void {
    this.batches.add(index, samples)
  }

  progress(): SessionsProgress {
    const { count, bust, ahead } = this
    return { sessions: count, bustChance: bust && bust / count, aheadChance: ahead && ahead / count }
  }

  samples(): SessionSamples {
    const { lengths, dryRuns, balances, courses } = this.kept
    return {
      lengths: lengths.subarray(0, this.count),
      dryRuns: dryRuns.subarray(0, this.count),
      balances: balances.subarray(0, this.count),
      courses: courses.subarray(0, this.count * this.fanPoints),
    }
  }

  private append(samples: SessionSamples): void {
    const { sessions, bet, bankroll } = this.plan
    for (const key of ['lengths', 'dryRuns', 'balances', 'courses'] as const) {
      const start = this.count * (key === 'courses' ? this.fanPoints : 1)
      const room = this.kept[key].subarray(start)
      room.set(samples[key].subarray(0, room.length))
    }
    for (const balance of samples.balances.subarray(0, sessions - this.count)) {
      this.count++
      if (balance < bet) this.bust++
      if (balance > bankroll) this.ahead++
    }
  }
}
