import type { Machine } from '../../shared/slots/machine'
import type { Odds } from '../../shared/slots/odds'
import { isSampledRun, type SampledRuns } from '../../shared/slots/sessions'
import { call } from '../app/bridge'

/** Typing 1000000 passes through short runs that nobody wants sampled. */
const TYPING_MS = 250

interface Sampling {
  /** Whether the run is one whose range of RTP is sampled. */
  readonly isNeeded: boolean
  /** Undefined until the samples for the present question are in. */
  readonly runs: SampledRuns | undefined
}

/** Samples short runs for a component, again whenever what `ask` reads changes. */
export function sampledRuns(ask: () => { machine?: Machine; odds?: Odds; spins: number }): Sampling {
  // Each part is derived by itself, so that the sampling starts again only if one of them differs.
  const { machine, odds, spins } = $derived.by(ask)
  const isNeeded = $derived(!!odds && spins > 0 && isSampledRun(odds, spins))
  let runs = $state.raw<SampledRuns>()

  $effect(() => {
    if (!machine || !odds || !isNeeded) return
    const plan = { machine, bet: odds.bet, spins }
    let wanted = true
    const timer = setTimeout(async () => {
      const answer = await call('lab:sampleRuns', plan)
      if (wanted) runs = answer
    }, TYPING_MS)
    return () => {
      wanted = false
      runs = undefined
      clearTimeout(timer)
      void call('job:cancel', { name: 'estimate' })
    }
  })

  return {
    get isNeeded() {
      return isNeeded
    },
    get runs() {
      return runs
    },
  }
}
