import { botNameOf, type BotMove } from '../../../shared/arena/bot-files'
import {
  withMovedId,
  type BotRef,
  type ContestKind,
  type ContestSummary,
  type StartProblem,
} from '../../../shared/arena/contests'
import type { MatchOutcome, TournamentMatch } from '../../../shared/arena/types'
import type { GameId } from '../../../shared/games'
import { other, type Pair, type Seat } from '../../../shared/table/seats'
import { appState } from '../../app/app-state.svelte'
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
    readonly match: TournamentMatch,
    readonly sides: Pair<number>,
    readonly outcome: MatchOutcome,
  ) {
    const firstSideSeat = match.contestants[0] === sides[0] ? 0 : 1
    this.seat = match.bots[firstSideSeat].builtIn === null ? firstSideSeat : other(firstSideSeat)
  }
}

/** A finished contest, and where the user is in it. */
export class ResultsView {
  /** The open match. In a contest of two bots it is never null. */
  matchView = $state.raw<MatchView | null>(null)
  /** Which columns of a wide cross table are shown. */
  crossPage = $state(0)
  readonly position: ScrollPosition = { scroll: 0 }

  summary: ContestSummary

  constructor(summary: ContestSummary) {
    this.summary = $state.raw(summary)
  }

  async applyMove(move: BotMove): Promise<void> {
    const { contestants } = this.summary
    const index = contestants.findIndex((contestant) => withMovedId(contestant, move) !== contestant)
    if (index < 0) return
    const moved = { ...contestants[index], id: move.to, name: botNameOf(move.to) }
    this.summary = { ...this.summary, contestants: contestants.with(index, moved) }
    // The open match has the bots' names in it too.
    if (this.matchView) await this.openMatch(this.matchView.sides)
  }

  async openMatch(sides: Pair<number>): Promise<void> {
    const { game, kind, crossTable } = this.summary
    const cell = crossTable[sides[0]][sides[1]]
    if (!cell) return
    const match = await call('arena:match', { game, kind, match: cell.match })
    this.matchView = new MatchView(match, sides, cell)
  }

  openFirstFault(contestant: number): Promise<void> {
    const { contestants, crossTable } = this.summary
    const opponent = crossTable[contestant].findIndex(
      (cell) => cell?.match === contestants[contestant].faults[0]?.match,
    )
    return this.openMatch([contestant, opponent])
  }
}

/** One game's line-up, and its last match and tournament. */
export class ContestState {
  /** Null until the user chooses: the default is the open bot against `opponent`. */
  chosen = $state.raw<BotRef[] | null>(null)
  /** The built-in bot that the workshop's quick match is against. */
  opponent = $state('')
  gamesText = $state('')
  seedText = $state('')
  results = $state.raw<Partial<Record<ContestKind, ResultsView>>>({})
  shown = $state<ContestKind>('match')
  /** Why the last contest did not start. */
  startProblems = $state.raw<StartProblem[]>([])

  /** The ids of the built-in bots that may play, weakest first. */
  readonly levels: string[]

  constructor(game: GameId) {
    const { bots, arenaGames } = appState.games[game]
    this.levels = bots.filter((bot) => bot.contestant).map(({ id }) => id)
    this.opponent = this.levels[1] ?? this.levels[0]
    this.gamesText = String(arenaGames)
  }

  applyMove(move: BotMove): void {
    this.chosen &&= this.chosen.map((botRef) => withMovedId(botRef, move))
    this.startProblems = this.startProblems.map((found) => ({
      ...found,
      botRef: withMovedId(found.botRef, move),
    }))
    for (const results of Object.values(this.results)) void results.applyMove(move)
  }

  async addResults(summary: ContestSummary): Promise<void> {
    const results = new ResultsView(summary)
    if (summary.kind === 'match') await results.openMatch([0, 1])
    this.results = { ...this.results, [summary.kind]: results }
    this.shown = summary.kind
  }
}
