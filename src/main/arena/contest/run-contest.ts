import type { RejectedEntry } from '../../../shared/arena/contests'
import type { ArenaProgress } from '../../../shared/arena/types'
import type { GameId } from '../../../shared/games'
import { Refusal } from '../../../shared/platform/refusal'
import { bySeat } from '../../../shared/table/seats'
import { runOnThreads, withThreads, type JobControls } from '../../platform/threads/pool'
import type { Thread } from '../../platform/threads/thread'
import { playingOrder } from '../engine/tournament'
import { isRejected, type Entry } from '../entries/entry'
import { LOG_CAPACITY } from '../match/bot-recorder'
import type { MatchSetup } from '../match/play-match'
import type { TryOut } from '../match/try-out'
import { HAS_THREAD_CLOCK } from '../sandbox/clock'
import { retryWithLongerTimeout, WATCHDOG_MS } from '../sandbox/watchdog'
import { spawnArenaWorker } from '../spawn'
import type { ArenaTasks } from '../tasks'
import { Contest } from './contest'
import type { ContestStore } from './contest-store'
import type { ContestSettings } from './plan'
import { ContestProgress } from './progress'

const PROGRESS_EVERY_MS = 100

export interface ArenaControls extends JobControls<ArenaProgress> {
  /** One for each core, unless given. It changes no result. */
  workers?: number
  /** Ends the contest with the games so far, where `signal` ends it at once. Before the first game it is `cancelled`. */
  stopEarly?: AbortSignal
  /** Called once the entries are checked, with the first estimate of the time. */
  onStart?(contest: Contest, progress: ArenaProgress): void
}

export type ContestRun = { ok: true; contest: Contest } | { ok: false; rejected: RejectedEntry[] }

type ArenaThread = Thread<ArenaTasks>

/** Does the work again, on a new thread, if the watchdog fired though no bot had hung. */
function onSoundThread<T>(
  thread: ArenaThread,
  work: (watchdogMs: number) => Promise<T | undefined>,
): Promise<T> {
  return retryWithLongerTimeout(WATCHDOG_MS, async (watchdogMs) => {
    const result = await work(watchdogMs)
    if (!result) thread.stop()
    return result
  })
}

function sharedFlagOf(signal: AbortSignal): Int32Array {
  const flag = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
  flag[0] = Number(signal.aborted)
  signal.addEventListener('abort', () => Atomics.store(flag, 0, 1))
  return flag
}

function matchSetup({ plan, pairings }: Contest, pairing: number): MatchSetup {
  const { game, games, entrants } = plan
  const { contestants, seed, fairDeals } = pairings[pairing]
  const [a, b] = contestants.map((contestant) => entrants[contestant])
  return {
    ...{ game, games, seed, fairDeals },
    contestants: [a.contestant, b.contestant],
    // Two copies of one bot stay even however much they learn.
    learners: bySeat((seat) => a.sourceId !== b.sourceId && entrants[contestants[seat]].learns === true),
    logCapacity: Math.floor(LOG_CAPACITY / (entrants.length - 1)),
  }
}

/** The steps of a contest, on one pool of threads. */
class ContestRunner {
  constructor(
    private readonly threads: readonly ArenaThread[],
    private readonly controls: ArenaControls,
  ) {}

  /** Puts a rejection in the place of each entry that does not load. */
  check(game: GameId, entries: readonly (Entry | RejectedEntry)[]): Promise<(Entry | RejectedEntry)[]> {
    return this.map(entries, async (thread, entry) => {
      if (isRejected(entry) || 'builtIn' in entry.contestant) return entry
      const { contestant, file, botRef } = entry
      const error = await thread.call('check', { game, script: contestant })
      return error ? { name: contestant.name, path: file?.path ?? null, botRef, error } : entry
    })
  }

  tryOut({ game, kind }: ContestSettings, entries: readonly Entry[]): Promise<TryOut[]> {
    return this.map(kind === 'match' ? [] : entries, (thread, { contestant }) =>
      onSoundThread(thread, (watchdogMs) => thread.call('tryOut', { game, contestant, watchdogMs })),
    )
  }

  async play(contest: Contest, tryOuts: readonly TryOut[]): Promise<void> {
    const { stopEarly, onStart, onProgress } = this.controls
    const { pairings, plan } = contest
    const order = playingOrder(plan.entrants.length, pairings).filter((index) => !contest.hasFinished(index))
    const threads = this.threads.slice(0, order.length)
    const progress = new ContestProgress(contest, tryOuts, threads.length)
    const stopFlag = stopEarly && sharedFlagOf(stopEarly)
    const report = (): void => onProgress?.(progress.read())
    onStart?.(contest, progress.read())
    const timer = setInterval(report, PROGRESS_EVERY_MS)
    try {
      await runOnThreads(threads, order.length, async (thread, turn) => {
        if (stopEarly?.aborted && turn > 0) return
        const pairing = order[turn]
        const setup = { ...matchSetup(contest, pairing), stopFlag }
        const played = await onSoundThread(thread, (watchdogMs) =>
          thread.call('play', { ...setup, watchdogMs }, (score) => progress.update(pairing, score, false)),
        )
        // A single match has a report even with no games. A second stop must not lose the games of the first.
        const before = contest.results.get(pairing)?.games ?? (plan.kind === 'match' ? -1 : 0)
        if (!played.stoppedEarly || played.games > before) contest.add(pairing, played)
        progress.update(pairing, played, !played.stoppedEarly)
      })
      report()
    } finally {
      clearInterval(timer)
      await contest.flush()
    }
  }

  private async map<T, Result>(
    items: readonly T[],
    work: (thread: ArenaThread, item: T) => Promise<Result>,
  ): Promise<Result[]> {
    const results: Result[] = []
    await runOnThreads(this.threads, items.length, async (thread, index) => {
      if (this.controls.stopEarly?.aborted) throw new Refusal('cancelled')
      results[index] = await work(thread, items[index])
    })
    return results
  }
}

function withRunner(
  { kind }: ContestSettings,
  controls: ArenaControls,
  work: (runner: ContestRunner) => Promise<ContestRun>,
): Promise<ContestRun> {
  // Without a clock for each thread, a bot would be charged for the matches beside its own.
  const pool = {
    spawn: spawnArenaWorker,
    workers: kind === 'match' || !HAS_THREAD_CLOCK ? 1 : controls.workers,
    signal: controls.signal,
  }
  return withThreads(pool, (threads: readonly ArenaThread[]) => work(new ContestRunner(threads, controls)))
}

/** Plays the entries that load, if there are two or more. Without a store, the contest is not saved. */
export function startContest(
  settings: ContestSettings,
  entries: readonly (Entry | RejectedEntry)[],
  store: ContestStore | null,
  controls: ArenaControls = {},
): Promise<ContestRun> {
  return withRunner(settings, controls, async (runner) => {
    const checked = await runner.check(settings.game, entries)
    const rejected = checked.filter(isRejected)
    const loaded = checked.filter((entry): entry is Entry => !isRejected(entry))
    if (loaded.length < 2) return { ok: false, rejected }

    const { game, kind, games, fairDeals, seed } = settings
    const tryOuts = await runner.tryOut(settings, loaded)
    const entrants = loaded.map((entry, index) => {
      const { style, learns } = tryOuts[index] ?? {}
      return { ...entry, style, learns }
    })
    const plan = { game, kind, games, fairDeals, seed, date: Date.now(), entrants, rejected }
    const contest = store ? await store.create(plan) : new Contest(plan)
    await contest.whileRunning(() => runner.play(contest, tryOuts))
    return { ok: true, contest }
  })
}

/** Plays the matches that have not ended, each from its start, which gives the result of an unbroken contest. */
export function resumeContest(contest: Contest, controls: ArenaControls = {}): Promise<ContestRun> {
  const { plan } = contest
  const resume = async (runner: ContestRunner): Promise<ContestRun> => {
    // An interpreter may have gone since, and its bots must not forfeit for that.
    const rejected = (await runner.check(plan.game, plan.entrants)).filter(isRejected)
    if (rejected.length > 0) return { ok: false, rejected }
    await runner.play(contest, await runner.tryOut(plan, plan.entrants))
    return { ok: true, contest }
  }
  return contest.whileRunning(() => withRunner(plan, controls, resume))
}
