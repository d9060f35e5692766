import type { FieldValue } from '../../../shared/lab/draft'
import { toHundredths } from '../../../shared/slots/money'
import {
  DEFAULT_SESSIONS,
  type Sessions,
  type SessionsPlan,
  type SessionsProgress,
} from '../../../shared/slots/sessions'
import { call, on } from '../../app/bridge'
import { t } from '../../locales'
import { share } from '../figures'
import { lab } from '../lab.svelte'
import { notifyDone } from '../notify'

/** A run with the plan that it started with, so that later edits do not affect it. */
export interface SessionsRun {
  plan: Omit<SessionsPlan, 'seed'>
  progress: SessionsProgress | null
  /** Null while it is running. */
  result: Sessions | null
  seconds: number
}

/** The form for sessions and its latest run, which goes on while the player is elsewhere. */
class SessionSampler {
  /** The bankroll is in credits, and an empty seed is a random one. */
  readonly form = $state<Record<'bankroll' | 'spins' | 'sessions' | 'seed', FieldValue>>({
    bankroll: 250,
    spins: 500,
    sessions: DEFAULT_SESSIONS,
    seed: '',
  })
  run = $state.raw<SessionsRun | null>(null)

  /** The share of the run that is done, while it is running. */
  readonly progress = $derived(
    this.run && !this.run.result ? (this.run.progress?.sessions ?? 0) / this.run.plan.sessions : undefined,
  )

  async start(): Promise<void> {
    const { calculated, odds } = lab
    if (!calculated || !odds) return
    const { bankroll, spins, sessions, seed } = this.form
    const plan = {
      machine: calculated.machine,
      bet: odds.bet,
      bankroll: toHundredths(Number(bankroll)),
      spins: Number(spins),
      sessions: Number(sessions),
    }
    const startedAt = performance.now()
    const update = (progress: SessionsProgress | null, result: Sessions | null = null): void => {
      this.run = { plan, progress, result, seconds: (performance.now() - startedAt) / 1000 }
    }
    update(null)
    const stopListening = on('lab:sessionsProgress', (progress) => update(progress))
    try {
      const result = await call('lab:sessions', { ...plan, seed: seed === '' ? undefined : Number(seed) })
      update(result, result)
      notifyDone('sessions', t.labSessions.finished(share(result.bustChance), share(result.aheadChance)))
    } catch (error) {
      this.run = null
      throw error
    } finally {
      stopListening()
    }
  }

  stop(): Promise<void> {
    return call('job:cancel', { name: 'sessions' })
  }
}

export const sampler = new SessionSampler()
