import type { FieldValue } from '../../../shared/lab/draft'
import type { Machine } from '../../../shared/slots/machine'
import type { Odds } from '../../../shared/slots/odds'
import type { Simulation } from '../../../shared/slots/simulation'
import { call, on } from '../../app/bridge'
import { t } from '../../locales'
import { percent } from '../../locales/format'
import { SPIN_RANGE, validateField } from '../figures'
import { lab } from '../lab.svelte'
import { notifyDone } from '../notify'

/** A simulation with the machine and odds that it started with, so that later edits do not affect it. */
export interface SimulationRun {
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
  spins = $state<FieldValue>(10_000_000)
  /** Empty for a random seed. */
  seed = $state<FieldValue>('')
  /** One for each core, unless chosen. */
  workers = $state<number>()
  run = $state.raw<SimulationRun | null>(null)
  /** The share of the run that is done, while it is running. */
  readonly progress = $derived(
    this.run?.state === 'running' ? (this.run.totals?.spins ?? 0) / this.run.spins : undefined,
  )

  readonly plannedSpins = $derived(validateField(this.spins, SPIN_RANGE) ? null : Number(this.spins))

  async start(): Promise<void> {
    const spins = Number(this.spins)
    const { calculated, odds: exact } = lab
    if (!calculated || !exact) return
    const { machine } = calculated
    const seed = this.seed === '' ? undefined : Number(this.seed)
    const startedAt = performance.now()
    let run: SimulationRun = (this.run = {
      machine,
      exact,
      spins,
      state: 'running',
      totals: null,
      seconds: 0,
    })
    const update = (totals: Simulation): void => {
      this.run = run = { ...run, totals, seconds: (performance.now() - startedAt) / 1000 }
    }
    const stopListening = on('lab:progress', update)
    try {
      const workers = this.workers ?? lab.cores
      const totals = await call('lab:simulate', { machine, bet: exact.bet, spins, seed, workers })
      update(totals)
      this.run = { ...run, state: 'finished' }
      notifyDone('simulator', t.labSimulator.finished(spins, percent(totals.rtp, 2)))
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
