import type { ArenaProgress } from '../../../shared/arena/types'
import { sum, sumBy } from '../../../shared/platform/collections'
import { addTallies, gamesIn, type Tally } from '../../../shared/table/tally'
import { gameOf } from '../../games'
import { totalTallies } from '../engine/tournament'
import type { TryOut } from '../match/try-out'
import type { Contest } from './contest'

/** The try-outs' forecast counts for as much as this many milliseconds of the contest itself. */
const FORECAST_WEIGHT_MS = 2000
/** Without a forecast, the start-up would distort an estimate before this. */
const ESTIMATE_AFTER_MS = 1000
/** How far a match with no fixed length is taken to have got, at most, before it ends. */
const NEARLY_DONE = 0.9

/** Follows a running contest, and estimates the time left from its bots' try-outs and its own pace. */
export class ContestProgress {
  private readonly startedAt = performance.now()
  private readonly matches
  /** The forecast time of the matches that were finished before this run. */
  private readonly doneBeforeMs: number

  /** `tryOuts` are by contestant. A single match has none. */
  constructor(
    private readonly contest: Contest,
    private readonly tryOuts: readonly TryOut[],
    private readonly threads: number,
  ) {
    const { game, games, entrants } = contest.plan
    const { typicalGames, defaultGames } = gameOf(game).arena
    this.matches = contest.pairings.map(({ contestants, fairDeals }, pairing) => {
      // A bot that learns gets the default length unless it is ahead, which is about every other match.
      const hasLearner = contestants.some((contestant) => entrants[contestant].learns)
      const expectedGames = games ?? (hasLearner ? defaultGames / 2 : typicalGames)
      const forecastMs = sumBy(contestants, (contestant) => {
        const { startMs, gameMs } = tryOuts[contestant] ?? { startMs: 1, gameMs: 0 }
        return startMs * (fairDeals ? 2 : 1) + gameMs * expectedGames
      })
      const result = contest.hasFinished(pairing) ? contest.results.get(pairing) : undefined
      return {
        contestants,
        expectedGames,
        forecastMs,
        ...addTallies(...(result ? [result] : [])),
        done: result ? 1 : 0,
      }
    })
    this.doneBeforeMs = this.doneMs()
  }

  update(pairing: number, score: Tally, over: boolean): void {
    const match = this.matches[pairing]
    const most = this.contest.plan.games === null ? NEARLY_DONE : 1
    const done = over ? 1 : Math.min(most, gamesIn(score) / match.expectedGames)
    Object.assign(match, addTallies(score), { done })
  }

  read(): ArenaProgress {
    const { bots } = this.contest
    const totalMs = sumBy(this.matches, ({ forecastMs }) => forecastMs)
    return {
      fraction: this.doneMs() / totalMs,
      secondsLeft: this.secondsLeft(totalMs),
      bots,
      scores: totalTallies(bots.length, this.matches),
    }
  }

  private doneMs(): number {
    return sum(this.matches.map(({ forecastMs, done }) => forecastMs * done))
  }

  private secondsLeft(totalMs: number): number | null {
    const elapsedMs = performance.now() - this.startedAt
    const [doneMs, leftMs] = [this.doneMs() - this.doneBeforeMs, totalMs - this.doneMs()]
    const weightMs = this.tryOuts.length > 0 ? FORECAST_WEIGHT_MS : 0
    if (weightMs === 0 && (elapsedMs < ESTIMATE_AFTER_MS || doneMs === 0)) return null
    return (leftMs * (elapsedMs + weightMs)) / (doneMs + weightMs * this.threads) / 1000
  }
}
