import type { Entry } from '../../../shared/lab/draft'
import type { Machine } from '../../../shared/slots/machine'
import type { Odds } from '../../../shared/slots/odds'
import type { Simulation } from '../../../shared/slots/simulation'
import { call, on } from '../../app/bridge'
import { announce, toast } from '../../app/messages.svelte'
import { navigation } from '../../app/navigation.svelte'
import { t } from '../../locales'
import { percent } from '../../locales/format'
import { problemWith, SPIN_RANGE } from '../figures'
import { lab } from '../lab.svelte'

/** A simulation with all that it set out from, so that later edits leave it true. */
export interface Run {
  machine: Machine
  exact: Odds
  spins: number
  state: 'running' | 'finished' | 'stopped'
  /** Null until the first spins are in. */
  totals: Simulation | null
  seconds: number
}

/** The simulator's form and its latest run, which goes on while the player is elsewhere. */
class Simulator {
  spins = $state<Entry>(10_000_000)
  /** Empty for a fresh one. */
  seed = $state<Entry>('')
  /** One for each core, unless chosen. */
  workers = $state<number>()
  run = $state.raw<Run | null>(null)
  readonly running = $derived(this.run?.state === 'running')

  readonly plannedSpins = $derived(problemWith(this.spins, SPIN_RANGE) ? null : Number(this.spins))

  async start(): Promise<void> {
    const spins = Number(this.spins)
    const { studied, odds: exact } = lab
    if (!studied || !exact) return
    const { machine } = studied
    const seed = this.seed === '' ? undefined : Number(this.seed)
    const startedAt = performance.now()
    let run: Run = (this.run = { machine, exact, spins, state: 'running', totals: null, seconds: 0 })
    const note = (totals: Simulation): void => {
      this.run = run = { ...run, totals, seconds: (performance.now() - startedAt) / 1000 }
    }
    const stopListening = on('lab:progress', note)
    try {
      const workers = this.workers ?? lab.cores
      const totals = await call('lab:simulate', { machine, bet: exact.bet, spins, seed, workers })
      note(totals)
      this.run = { ...run, state: 'finished' }
      const watched = navigation.screen === 'lab' && lab.tab === 'simulator'
      const tell = watched ? announce : toast
      tell(t.labSimulator.finished(spins, percent(totals.rtp, 2)))
    } catch (error) {
      this.run = run.totals && { ...run, state: 'stopped' }
      throw error
    } finally {
      stopListening()
    }
  }

  stop(): Promise<void> {
    return call('job:cancel', { name: 'simulation' })
  }
}

export const simulator = new Simulator()
