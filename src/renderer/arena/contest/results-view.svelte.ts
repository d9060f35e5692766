import type { ContestSummary } from '../../../shared/arena/contests'
import type { MatchOutcome, MatchReport, Seating } from '../../../shared/arena/types'
import type { GameId, Leaks } from '../../../shared/games'
import { other, type Pair, type Seat } from '../../../shared/table/seats'
import { call } from '../../app/bridge'

/** How far a report is scrolled, and the `data-focus` of the control that was clicked last. */
interface ScrollPosition {
  scroll: number
  focus?: string
}

/** One match of a contest, seen from one of its two sides, with the state of its controls. */
export class MatchView {
  /** Whose faults, times and log are shown. */
  seat = $state<Seat>(0)
  logPage = $state(0)
  logFilter = $state('')
  readonly position: ScrollPosition = { scroll: 0 }

  /** `sides` are indexes of the summary's contestants, and the outcome is counted for the first. */
  constructor(
    readonly match: MatchReport & Seating,
    readonly sides: Pair<number>,
    readonly outcome: MatchOutcome & { match: number },
  ) {
    const firstSideSeat = match.contestants[0] === sides[0] ? 0 : 1
    this.seat = match.bots[firstSideSeat].builtIn === null ? firstSideSeat : other(firstSideSeat)
  }
}

/** One contestant's page. */
export interface EntrantView {
  contestant: number
  position: ScrollPosition
}

/** A contest that has been played, and where the user is in it: the standings, an entrant, or a match over either. */
export class ResultsView {
  /** The open match. In a contest of two bots it is null only if no game was played. */
  matchView = $state.raw<MatchView | null>(null)
  entrantView = $state.raw<EntrantView | null>(null)
  /** Which columns of a wide cross table are shown. */
  crossPage = $state(0)
  readonly position: ScrollPosition = { scroll: 0 }

  summary: ContestSummary
  private readonly leaks: Promise<Leaks<GameId> | null>[] = []

  private constructor(summary: ContestSummary) {
    this.summary = $state.raw(summary)
  }

  static async of(summary: ContestSummary): Promise<ResultsView> {
    const results = new ResultsView(summary)
    if (summary.kind === 'match') await results.openMatch([0, 1])
    return results
  }

  /** Takes the bots' present names. */
  async refresh(): Promise<void> {
    this.summary = await call('arena:summary', { id: this.summary.id })
    if (this.matchView) await this.openMatch(this.matchView.sides)
  }

  async openMatch(sides: Pair<number>): Promise<void> {
    const { id, crossTable } = this.summary
    const cell = crossTable[sides[0]][sides[1]]
    if (cell)
      this.matchView = new MatchView(await call('arena:match', { id, match: cell.match }), sides, cell)
  }

  /** Pricing takes a moment, so it is done once. */
  leaksOf(contestant: number): Promise<Leaks<GameId> | null> {
    return (this.leaks[contestant] ??= call('arena:leaks', { id: this.summary.id, contestant }))
  }

  openEntrant(contestant: number): void {
    this.entrantView = { contestant, position: { scroll: 0 } }
  }
}
