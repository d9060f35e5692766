import type {
  ArenaProgress,
  Contest,
  LoadFailure,
  MatchOrder,
  MatchReport,
  TournamentMatch,
  TournamentOrder,
  TournamentReport,
} from '../../shared/arena/types'
import { bySeat } from '../../shared/table/seats'
import { gamesIn, type Tally } from '../../shared/table/tally'
import { runOnThreads, withThreads, type JobControls } from '../platform/threads/pool'
import type { Thread } from '../platform/threads/thread'
import { namesOf } from './engine/names'
import { roundRobin, totalScores, tournamentReport, type Pairing } from './engine/tournament'
import { LOG_ROOM } from './match/journal'
import type { MatchSetup } from './match/play-match'
import { PATIENCE_MS, patiently } from './sandbox/watchdog'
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

async function refusalsOf(threads: readonly ArenaThread[], order: TournamentOrder): Promise<LoadFailure[]> {
  const names = namesOf(order.contestants)
  const refusals: LoadFailure[] = []
  await runOnThreads(threads, names.length, async (thread, contestant) => {
    const script = order.contestants[contestant]
    const error = 'source' in script && (await thread.call('check', { game: order.game, script }))
    if (error) refusals.push({ contestant, name: names[contestant], error })
  })
  return refusals.sort((a, b) => a.contestant - b.contestant)
}

/** A match that a frozen machine spoilt is played again. The seed makes it the same match. */
function play(thread: ArenaThread, setup: MatchSetup, onScore: (score: Tally) => void): Promise<MatchReport> {
  return patiently(PATIENCE_MS, async (patienceMs) => {
    const report = await thread.call('play', { ...setup, patienceMs }, onScore)
    if (!report) thread.stop()
    return report
  })
}

/** Returns a function that takes each match's running score, and reports on them all at a steady pace. */
function followProgress(
  order: TournamentOrder,
  pairings: readonly Pairing[],
  onProgress: ArenaControls['onProgress'],
): (match: number, score: Tally, over: boolean) => void {
  const matches = pairings.map((pairing) => ({ ...pairing, wins: 0, draws: 0, losses: 0, done: 0 }))
  let reported = -Infinity
  let left = matches.length
  return (match, score, over) => {
    const { wins, draws, losses } = score
    Object.assign(matches[match], { wins, draws, losses, done: over ? 1 : gamesIn(score) / order.games })
    if (over) left--
    if (left > 0 && performance.now() - reported < PROGRESS_EVERY_MS) return
    reported = performance.now()
    onProgress?.({
      fraction: matches.reduce((sum, { done }) => sum + done, 0) / matches.length,
      scores: totalScores(order.contestants.length, matches),
    })
  }
}

function flagOf(signal: AbortSignal): Int32Array {
  const flag = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
  flag[0] = Number(signal.aborted)
  signal.addEventListener('abort', () => Atomics.store(flag, 0, 1))
  return flag
}

function playAll(
  order: TournamentOrder,
  pairings: readonly Pairing[],
  { workers, signal, stopEarly, onProgress }: ArenaControls,
): Promise<Contest<TournamentMatch[]>> {
  const { game, games } = order
  const names = namesOf(order.contestants)
  const logRoom = Math.floor(LOG_ROOM / (names.length - 1))
  const progress = followProgress(order, pairings, onProgress)
  const stopFlag = stopEarly && flagOf(stopEarly)

  return withThreads({ spawn: spawnArenaWorker, workers, signal }, async (pool: readonly ArenaThread[]) => {
    const threads = pool.slice(0, pairings.length)
    const refusals = await refusalsOf(threads, order)
    if (refusals.length > 0) return { ok: false, refusals }

    const matches: TournamentMatch[] = []
    await runOnThreads(threads, pairings.length, async (thread, index) => {
      // A lone match needs its report, even of no games.
      if (stopEarly?.aborted && index > 0) return
      const { contestants: who, seed } = pairings[index]
      const contestants = bySeat((seat) => order.contestants[who[seat]])
      const setup = { game, contestants, games, seed, logRoom, stopFlag }
      const report = await play(thread, setup, (score) => progress(index, score, false))
      const bots = bySeat((seat) => ({ ...report.bots[seat], name: names[who[seat]] }))
      matches[index] = { ...report, bots, contestants: who }
      progress(index, report, true)
    })
    return { ok: true, report: matches }
  })
}

export async function runMatch(
  order: MatchOrder,
  controls: ArenaControls = {},
): Promise<Contest<MatchReport>> {
  const played = await playAll(order, [{ contestants: [0, 1], seed: order.seed }], controls)
  return played.ok ? { ok: true, report: played.report[0] } : played
}

export async function runTournament(
  order: TournamentOrder,
  controls: ArenaControls = {},
): Promise<Contest<TournamentReport>> {
  const pairings = roundRobin(order.contestants.length, order.seed)
  const played = await playAll(order, pairings, controls)
  if (!played.ok) return played
  const begun = played.report.filter((match) => match.games > 0)
  const report = tournamentReport(order, begun)
  const isWhole = begun.length === pairings.length && !begun.some((match) => match.stoppedEarly)
  return { ok: true, report: isWhole ? report : { ...report, stoppedEarly: true } }
}
