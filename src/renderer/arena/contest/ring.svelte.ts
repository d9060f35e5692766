import { botNameOf, type BotMove } from '../../../shared/arena/bot-files'
import {
  afterMove,
  type ContestKind,
  type ContestSummary,
  type Entrant,
  type Obstacle,
} from '../../../shared/arena/contests'
import type { MatchOutcome, TournamentMatch } from '../../../shared/arena/types'
import type { GameId } from '../../../shared/games'
import { other, type Pair, type Seat } from '../../../shared/table/seats'
import { appState } from '../../app/app-state.svelte'
import { call } from '../../app/bridge'

/** How far a sheet of results is scrolled, and the `data-focus` of the control that led away from it. */
interface ScreenId {
  scroll: number
  focus?: string
}

/** One match of a contest, seen from one of its two sides, with how far the user has read it. */
export class Bout {
  /** Whose faults, times and log are shown. */
  seat = $state<Seat>(0)
  logPage = $state(0)
  logFilter = $state('')
  readonly place: ScreenId = { scroll: 0 }

  /** `sides` are indexes of the contest's entries, and the outcome is counted for the first. */
  constructor(
    readonly match: TournamentMatch,
    readonly sides: Pair<number>,
    readonly outcome: MatchOutcome,
  ) {
    const near = match.contestants[0] === sides[0] ? 0 : 1
    this.seat = match.bots[near].builtIn === null ? near : other(near)
  }
}

/** A finished contest, and where the user is in it. */
export class Results {
  /** A lone match is always open. */
  bout = $state.raw<Bout | null>(null)
  /** Which columns of a wide cross table are shown. */
  crossPage = $state(0)
  readonly place: ScreenId = { scroll: 0 }

  summary: ContestSummary

  constructor(summary: ContestSummary) {
    this.summary = $state.raw(summary)
  }

  async follow(move: BotMove): Promise<void> {
    const { entries } = this.summary
    const index = entries.findIndex((entry) => afterMove(entry, move) !== entry)
    if (index < 0) return
    const moved = { ...entries[index], id: move.to, name: botNameOf(move.to) }
    this.summary = { ...this.summary, entries: entries.with(index, moved) }
    // The open match has the bots' names in it too.
    if (this.bout) await this.openBout(this.bout.sides)
  }

  async openBout(sides: Pair<number>): Promise<void> {
    const { game, kind, crossTable } = this.summary
    const cell = crossTable[sides[0]][sides[1]]
    if (!cell) return
    const match = await call('arena:match', { game, kind, match: cell.match })
    this.bout = new Bout(match, sides, cell)
  }

  openFirstFault(entry: number): Promise<void> {
    const { entries, crossTable } = this.summary
    const opponent = crossTable[entry].findIndex((cell) => cell?.match === entries[entry].faults[0]?.match)
    return this.openBout([entry, opponent])
  }
}

/** One game's line-up, and its last match and tournament. */
export class Ring {
  /** Null until the user chooses: the open bot then meets its sparring partner. */
  chosen = $state.raw<Entrant[] | null>(null)
  /** The level that the workshop's button plays. */
  partner = $state('medium')
  gamesText = $state('')
  seedText = $state('')
  results = $state.raw<Partial<Record<ContestKind, Results>>>({})
  shown = $state<ContestKind>('match')
  /** Why the last contest did not start. */
  obstacles = $state.raw<Obstacle[]>([])

  constructor(game: GameId) {
    this.gamesText = String(appState.games[game].arenaGames)
  }

  follow(move: BotMove): void {
    this.chosen &&= this.chosen.map((entrant) => afterMove(entrant, move))
    this.obstacles = this.obstacles.map((found) => ({ ...found, entrant: afterMove(found.entrant, move) }))
    for (const results of Object.values(this.results)) void results.follow(move)
  }

  async keep(summary: ContestSummary): Promise<void> {
    const results = new Results(summary)
    if (summary.kind === 'match') await results.openBout([0, 1])
    this.results = { ...this.results, [summary.kind]: results }
    this.shown = summary.kind
  }
}

/** Its digits may be grouped in threes, as the screen itself writes them. */
