import type { GameId, Leaks } from '../../../shared/games'
import type { Language } from '../../../shared/languages'
import { SEATS } from '../../../shared/table/seats'
import { gameOf } from '../../games'
import { runOnThreads, withThreads, type JobControls } from '../../platform/threads/pool'
import type { Thread } from '../../platform/threads/thread'
import { shareOut, type SampledMatch } from '../engine/leak-sample'
import { sourceOf } from '../entries/entry'
import { spawnArenaWorker } from '../spawn'
import type { ArenaTasks } from '../tasks'
import type { Contest } from './contest'

/** Null for a bot that has played no game. */
export type BotLeaks = Leaks<GameId> | null

/** Progress is the share of the bots that are done. */
type AnalysisControls = JobControls<number> & { workers?: number }

async function sampleOf(contest: Contest, contestant: number): Promise<SampledMatch[]> {
  const { game, fairDeals } = contest.plan
  const own = contest.matches.flatMap(({ contestants, games }, index) =>
    SEATS.filter((seat) => contestants[seat] === contestant).map((seat) => ({ index, seat, games })),
  )
  const shares = shareOut(own, gameOf(game).arena.leakSampleGames, fairDeals)
  return Promise.all(
    shares.map(async ({ index, ...share }) => {
      const { seed, fairDeals, moves } = await contest.matchReport(index)
      return { ...share, game, seed, fairDeals, moves }
    }),
  )
}

/** The leaks of these contestants, in their order. */
export function leaksOfEach(
  contest: Contest,
  contestants: readonly number[],
  { signal, workers, onProgress }: AnalysisControls = {},
): Promise<BotLeaks[]> {
  const { game } = contest.plan
  const pool = { spawn: spawnArenaWorker, signal, workers }
  return withThreads(pool, async (threads: readonly Thread<ArenaTasks>[]) => {
    const leaks: BotLeaks[] = []
    let done = 0
    await runOnThreads(threads, contestants.length, async (thread, index) => {
      const matches = await sampleOf(contest, contestants[index])
      leaks[index] = matches.length > 0 ? await thread.call('leaks', { game, matches }) : null
      onProgress?.(++done / contestants.length)
    })
    return leaks
  })
}

export async function leaksOf(contest: Contest, contestant: number): Promise<BotLeaks> {
  const [leaks] = await leaksOfEach(contest, [contestant])
  return leaks
}

/** The HTML report, given every contestant's leaks. It leaves out those of built-in bots, which are nobody's work. */
export async function reportWithLeaks(
  contest: Contest,
  allLeaks: readonly BotLeaks[],
  language: Language,
  signal?: AbortSignal,
): Promise<string> {
  const summary = contest.summary()
  const leaks = summary.contestants.map(({ builtIn }, index) => (builtIn === null ? allLeaks[index] : null))
  const sources = await Promise.all(contest.plan.entrants.map(sourceOf))
  // A large report would stall the main process.
  return withThreads(
    { spawn: spawnArenaWorker, workers: 1, signal },
    ([thread]: readonly Thread<ArenaTasks>[]) =>
      thread.call('reportHtml', { data: { summary, leaks, sources }, language }),
  )
}

export async function reportOf(
  contest: Contest,
  language: Language,
  controls: AnalysisControls,
): Promise<string> {
  const leaks = await leaksOfEach(contest, [...contest.names.keys()], controls)
  return reportWithLeaks(contest, leaks, language, controls.signal)
}
