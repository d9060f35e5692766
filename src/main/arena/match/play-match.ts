import type { MatchPlan, MatchReport } from '../../../shared/arena/types'
import { addTallies, type Tally } from '../../../shared/table/tally'
import type { VmFactory } from '../sandbox/vm'
import { finishesWithin, WATCHDOG_MS } from '../sandbox/watchdog'
import { Match, type MatchOptions } from './match'

/** A match is played in slices, each under one watchdog, since starting one takes as long as many requests. */
const SLICE_MS = 50
/** Between built-in bots, reading the clock takes longer than a step. */
const STEPS_PER_CLOCK_READ = 100

export interface MatchSetup extends MatchPlan, MatchOptions {
  watchdogMs?: number
  /** In shared memory, since a thread that is playing reads no messages. Setting it to 1 ends the match early. */
  stopFlag?: Int32Array
}

function playSlice(match: Match): void {
  const { userBots } = match
  const steps = userBots.length > 0 ? 1 : STEPS_PER_CLOCK_READ
  const end = performance.now() + SLICE_MS
  do {
    for (let step = 0; step < steps && !match.over; step++) match.step()
  } while (!match.over && !userBots.some((bot) => bot.needsPreparing) && performance.now() < end)
}

/**
 * Plays a match on this thread, and calls `onScore` before the first game and then many times a second. Returns
 * undefined if the watchdog fired outside a bot's request, as when the process was suspended. The thread's state may
 * then be corrupt, so play the match again on a new thread.
 */
export async function playMatch(
  createVm: VmFactory,
  setup: MatchSetup,
  onScore: (score: Tally) => void = () => {},
): Promise<MatchReport | undefined> {
  const { stopFlag, watchdogMs = WATCHDOG_MS } = setup
  const match = new Match(createVm, setup)
  const { userBots } = match
  const slice = (): void => playSlice(match)

  while (!match.over && !(stopFlag && Atomics.load(stopFlag, 0))) {
    for (const bot of userBots) if (bot.needsPreparing) await bot.prepare()
    onScore(addTallies(match.score))
    if (userBots.length === 0) slice()
    else if (!finishesWithin(watchdogMs, slice) && !userBots.some((bot) => bot.isInDoubt)) return
  }
  return match.report()
}
