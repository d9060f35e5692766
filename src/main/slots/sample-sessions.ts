import type { Machine } from '../../shared/slots/machine'
import {
  DEFAULT_SESSIONS,
  OUTLOOK_SPINS,
  type Interval,
  type SampledRuns,
  type Sessions,
  type SessionsPlan,
  type SessionsProgress,
  type Spread,
} from '../../shared/slots/sessions'
import type { JobControls } from '../platform/threads/pool'
import { BatchedSessions } from './engine/sessions/batched-sessions'
import { BATCH_SPINS } from './engine/sessions/play'
import { PROGRESS_EVERY_MS, withSlotThreads } from './slot-threads'

/** The estimates that nobody starts by hand have a fixed seed, so that the same question gets the same answer. */
const ESTIMATE_SEED = 1
const RUN_BUDGET_SPINS = 10_000_000
const FEWEST_RUNS = 1000
const OUTLOOK_SESSIONS = 400

/**
 * Plays sessions on worker threads. Their number changes how long it takes, and nothing else.
 * A cancelled run finishes the batches under way, and gives the sessions that it has: at least one.
 */
export function sampleSessions(
  { machine, workers, ...plan }: SessionsPlan & { workers?: number },
  { signal, onProgress }: JobControls<SessionsProgress> = {},
): Promise<Sessions> {
  const run = new BatchedSessions(plan)
  const most = Math.ceil((plan.sessions * plan.spins) / BATCH_SPINS)
  let reportedAt = performance.now()
  return withSlotThreads({ machine, bet: plan.bet, workers, most }, async (threads) => {
    // Each thread has a second batch waiting, so that it is not idle while the main thread is busy.
    const queues = [...threads, ...threads].slice(0, most).map(async (thread) => {
      do {
        const batch = run.nextBatch()
        run.add(batch.index, await thread.call('playSessions', batch))
        if (performance.now() - reportedAt < PROGRESS_EVERY_MS) continue
        reportedAt = performance.now()
        onProgress?.(run.progress())
      } while (!run.isDone && !signal?.aborted)
    })
    await Promise.all(queues)
    const spreads = await threads[0].call('sessionSpreads', { ...run.samples(), spins: plan.spins })
    return { ...run.progress(), seed: plan.seed, ...spreads }
  })
}

async function estimate(plan: Omit<SessionsPlan, 'seed'>, signal?: AbortSignal): Promise<Sessions> {
  const sessions = await sampleSessions({ ...plan, seed: ESTIMATE_SEED }, { signal })
  signal?.throwIfAborted()
  return sessions
}

/** The range of RTP over a short run, from fewer runs the longer they are. */
export async function sampleRuns(
  plan: { machine: Machine; bet: number; spins: number },
  signal?: AbortSignal,
): Promise<SampledRuns> {
  const runs = Math.min(DEFAULT_SESSIONS, Math.max(FEWEST_RUNS, Math.round(RUN_BUDGET_SPINS / plan.spins)))
  // With a bankroll that covers every stake, no run is cut short.
  const bankroll = plan.bet * plan.spins
  const { aheadChance, endRanges, fan } = await estimate({ ...plan, bankroll, sessions: runs }, signal)
  const inRtp = ({ low, high }: Interval, spins = plan.spins): Interval => {
    const staked = plan.bet * spins
    return { low: (low - bankroll + staked) / staked, high: (high - bankroll + staked) / staked }
  }
  return {
    runs,
    aheadChance,
    ranges: { 0.95: inRtp(endRanges[0.95]), 0.99: inRtp(endRanges[0.99]) },
    band: fan.slice(1).map(({ spins, middle }) => ({ spins, ...inRtp(middle, spins) })),
  }
}

/** How many spins a balance lasts, up to `OUTLOOK_SPINS`. */
export async function sampleOutlook(
  plan: { machine: Machine; bet: number; bankroll: number },
  signal: AbortSignal,
): Promise<Spread> {
  return (await estimate({ ...plan, spins: OUTLOOK_SPINS, sessions: OUTLOOK_SESSIONS }, signal)).length
}
