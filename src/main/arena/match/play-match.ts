import type { MatchPlan, MatchReport } from '../../../shared/arena/types'
import type { GameId } from '../../../shared/games'
import { addTallies, type Tally } from '../../../shared/table/tally'
import type { VmFactory } from '../sandbox/vm'
import { finishesWithin, WATCHDOG_MS } from '../sandbox/watchdog'
import { Match, type MatchOptions } from './match'
import type { UserBot } from './user-bot'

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
  } while (!match.over && !userBots.some(endsSlice) && performance.now() < end)
}

function endsSlice(bot: UserBot<GameId>): boolean {
  return bot.needsPreparing || bot.isWaiting
}

/** A program's every request ends a slice, so a watchdog is started only once a script has been reached. */
function playUntilScript(match: Match, scripts: readonly UserBot<GameId>[]): void {
  for (const bot of scripts) bot.isOnHold = true
  playSlice(match)
  for (const bot of scripts) bot.isOnHold = false
}

/** Programs start side by side. None is left starting if another bot throws, since it could not be stopped. */
async function prepare(bots: readonly UserBot<GameId>[]): Promise<void> {
  const preparing = bots.filter((bot) => bot.needsPreparing).map((bot) => bot.prepare())
  if (preparing.length > 1) await Promise.allSettled(preparing)
  await Promise.all(preparing)
}

/** Returns false if the watchdog fired outside a bot's request. */
async function playSlices(
  match: Match,
  setup: MatchSetup,
  onScore: (score: Tally) => void,
): Promise<boolean> {
  const { stopFlag, watchdogMs = WATCHDOG_MS } = setup
  const { userBots } = match
  const scripts = userBots.filter((bot) => bot.isScript)
  const slice = (): void => playSlice(match)
  let lastScored = -Infinity

  while (!match.over && !(stopFlag && Atomics.load(stopFlag, 0))) {
    await prepare(userBots)
    if (performance.now() - lastScored >= SLICE_MS) {
      lastScored = performance.now()
      onScore(addTallies(match.score))
    }
    if (!scripts.some((bot) => bot.isWaiting)) playUntilScript(match, scripts)
    else if (!finishesWithin(watchdogMs, slice) && !userBots.some((bot) => bot.isInDoubt)) return false
  }
  return true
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
  const match = new Match(createVm, setup)
  let isSound: boolean
  try {
    isSound = await playSlices(match, setup, onScore)
  } finally {
    await Promise.all(match.userBots.map((bot) => bot.stop()))
  }
  return isSound ? match.report() : undefined
}
