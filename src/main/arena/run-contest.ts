import type {
  ArenaProgress,
  LoadFailure,
  MatchPlan,
  MatchReport,
  RunResult,
  TournamentMatch,
  TournamentPlan,
  TournamentReport,
} from '../../shared/arena/types'
import { sumBy } from '../../shared/platform/collections'
import { bySeat } from '../../shared/table/seats'
import { addTallies, gamesIn, type Tally } from '../../shared/table/tally'
import { runOnThreads, withThreads, type JobControls } from '../platform/threads/pool'
import type { Thread } from '../platform/threads/thread'
import { namesOf } from './engine/names'
import { roundRobin, totalTallies, tournamentReport, type Pairing } from './engine/tournament'
import { LOG_CAPACITY } from './match/bot-recorder'
import type { MatchSetup } from './match/play-match'
import { retryWithLongerTimeout, WATCHDOG_MS } from './sandbox/watchdog'
import { spawnArenaWorker } from './spawn'
import type { ArenaTasks } from './tasks'

const PROGRESS_EVERY_MS = 100

export interface ArenaControls extends JobControls<ArenaProgress> {
  /** One for each core, unless given. It changes no result. */
  workers?: number
  /** Ends the contest with a report of the games so far, where `signal` ends it with none. */
  stopEarly?: AbortSignal
}

type ArenaThread = Thread<ArenaTasks>

async function findLoadFailures(
  threads: readonly ArenaThread[],
  plan: TournamentPlan,
): Promise<LoadFailure[]> {
  const names = namesOf(plan.contestants)
  const loadFailures: LoadFailure[] = []
  await runOnThreads(threads, names.length, async (thread, contestant) => {
    const script = plan.contestants[contestant]
    const error = 'source' in script && (await thread.call('check', { game: plan.game, script }))
    if (error) loadFailures.push({ contestant, name: names[contestant], error })
  })
  return loadFailures.sort((a, b) => a.contestant - b.contestant)
}

/** Replays a match from its seed, on a new thread, if the watchdog fired though no bot had hung. */
function play(thread: ArenaThread, setup: MatchSetup, onScore: (score: Tally) => void): Promise<MatchReport> {
  return retryWithLongerTimeout(WATCHDOG_MS, async (watchdogMs) => {
    const report = await thread.call('play', { ...setup, watchdogMs }, onScore)
    if (!report) thread.stop()
    return report
  })
}

/** Returns a function that takes each match's running score, and reports their total at a limited rate. */
function progressReporter(
  plan: TournamentPlan,
  pairings: readonly Pairing[],
  onProgress: ArenaControls['onProgress'],
): (match: number, score: Tally, over: boolean) => void {
  const matches = pairings.map((pairing) => ({ ...pairing, ...addTallies(), done: 0 }))
  let reported = -Infinity
  let unfinished = matches.length
  return (match, score, over) => {
    const { wins, draws, losses } = score
    Object.assign(matches[match], { wins, draws, losses, done: over ? 1 : gamesIn(score) / plan.games })
    if (over) unfinished--
    if (unfinished > 0 && performance.now() - reported < PROGRESS_EVERY_MS) return
    reported = performance.now()
    onProgress?.({
      fraction: sumBy(matches, ({ done }) => done) / matches.length,
      scores: totalTallies(plan.contestants.length, matches),
    })
  }
}

function sharedFlagOf(signal: AbortSignal): Int32Array {
  const flag = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
  flag[0] = Number(signal.aborted)
  signal.addEventListener('abort', () => Atomics.store(flag, 0, 1))
  return flag
}

function playAll(
  plan: TournamentPlan,
  pairings: readonly Pairing[],
  { workers, signal, stopEarly, onProgress }: ArenaControls,
): Promise<RunResult<TournamentMatch[]>> {
  const { game, games } = plan
  const names = namesOf(plan.contestants)
  const logCapacity = Math.floor(LOG_CAPACITY / (names.length - 1))
  const progress = progressReporter(plan, pairings, onProgress)
  const stopFlag = stopEarly && sharedFlagOf(stopEarly)

  return withThreads({ spawn: spawnArenaWorker, workers, signal }, async (pool: readonly ArenaThread[]) => {
    const threads = pool.slice(0, pairings.length)
    const loadFailures = await findLoadFailures(threads, plan)
    if (loadFailures.length > 0) return { ok: false, loadFailures }

    const matches: TournamentMatch[] = []
    await runOnThreads(threads, pairings.length, async (thread, index) => {
      // The first match always starts, since `runMatch` needs a report even if it has no games.
      if (stopEarly?.aborted && index > 0) return
      const { contestants: indexes, seed } = pairings[index]
      const contestants = bySeat((seat) => plan.contestants[indexes[seat]])
      const setup = { game, contestants, games, seed, logCapacity, stopFlag }
      const report = await play(thread, setup, (score) => progress(index, score, false))
      const bots = bySeat((seat) => ({ ...report.bots[seat], name: names[indexes[seat]] }))
      matches[index] = { ...report, bots, contestants: indexes }
      progress(index, report, true)
    })
    return { ok: true, report: matches }
  })
}

export async function runMatch(
  plan: MatchPlan,
  controls: ArenaControls = {},
): Promise<RunResult<MatchReport>> {
  const played = await playAll(plan, [{ contestants: [0, 1], seed: plan.seed }], controls)
  return played.ok ? { ok: true, report: played.report[0] } : played
}

export async function runTournament(
  plan: TournamentPlan,
  controls: ArenaControls = {},
): Promise<RunResult<TournamentReport>> {
  const pairings = roundRobin(plan.contestants.length, plan.seed)
  const played = await playAll(plan, pairings, controls)
  if (!played.ok) return played
  const begun = played.report.filter((match) => match.games > 0)
  const report = tournamentReport(plan, begun)
  const isWhole = begun.length === pairings.length && !begun.some((match) => match.stoppedEarly)
  return { ok: true, report: isWhole ? report : { ...report, stoppedEarly: true } }
}
