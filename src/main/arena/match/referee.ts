import type { PlayedGame } from '../../../shared/arena/types'
import type { Deal, GameId, Move } from '../../../shared/games'
import type { Result, Series } from '../../../shared/table/results'
import { SEATS, type Pair, type Seat } from '../../../shared/table/seats'
import type { Random } from '../../platform/random'
import type { Bot } from '../../table/engine/bot'
import type { Rules } from '../../table/engine/rules'
import { newSeries, nextFirst, withGame } from '../../table/engine/series'
import { forfeits, winnerAfter } from '../engine/faults'
import { UserBot } from './user-bot'

export type MatchBot<G extends GameId> = Bot<G> | UserBot<G>

interface GameInPlay<G extends GameId> {
  deal: Deal<G>
  first: Seat
  moves: Move<G>[]
  state: unknown
  faulted: [boolean, boolean]
  /** How the play ended, which is what both bots are told. */
  result: Result | null
  /** How many seats have been sent the result. */
  resultsSent: number
}

/**
 * Plays game after game between two bots, one request at a time. All its state is in fields, so when the watchdog
 * cuts a hung bot off in mid-step, the next step simply makes the same request again.
 */
export class Referee<G extends GameId> {
  private series: Series
  private game: GameInPlay<G>

  constructor(
    private readonly rules: Rules<G>,
    private readonly bots: Pair<MatchBot<G>>,
    private readonly deck: Random,
    opener: Seat,
    private readonly withholdsResults = false,
  ) {
    this.series = newSeries(opener)
    this.game = this.deal()
  }

  /** `number` is the game's number in the match. Gives the game once it is over. */
  step(number: number): PlayedGame | null {
    const { game, rules } = this
    if (game.result === null) {
      const seat = rules.turn(game.state)
      if (seat === null) this.endPlay(rules.winner(game.state))
      else this.askMove(seat, number)
    } else if (game.resultsSent < SEATS.length && !this.withholdsResults) {
      if (this.sendResult(SEATS[game.resultsSent], game.result, number)) game.resultsSent++
    } else {
      return this.scoreGame(game.result, number)
    }
    return null
  }

  private deal(): GameInPlay<G> {
    const deal = this.rules.deal(this.deck)
    const first = nextFirst(this.series)
    const state = this.rules.start(deal, first)
    return { deal, first, moves: [], state, faulted: [false, false], result: null, resultsSent: 0 }
  }

  private askMove(seat: Seat, number: number): void {
    const { game, rules } = this
    const bot = this.bots[seat]
    const view = rules.view(game.state, seat)
    const move = bot instanceof UserBot ? bot.move(view, number) : bot.move(view)
    if (move === undefined) return
    if (move === null) {
      game.faulted[seat] = true
      this.endPlay(winnerAfter(game.faulted, null))
    } else {
      game.moves.push(move)
      game.state = rules.apply(game.state, move)
    }
  }

  private endPlay(winner: Seat | null): void {
    this.game.result = { winner, points: this.rules.points(this.game.state) }
  }

  /** Returns false if it has to be sent again. */
  private sendResult(seat: Seat, result: Result, number: number): boolean {
    const { game } = this
    const bot = this.bots[seat]
    if (!(bot instanceof UserBot)) bot.onResult?.(result, this.rules.view(game.state, seat))
    else if (!forfeits(bot.recorder.faults.length)) {
      const heard = bot.onResult(result, withGame(this.series, result.winner), number)
      if (heard === undefined) return false
      if (heard === null) game.faulted[seat] = true
    }
    return true
  }

  private scoreGame({ winner, points }: Result, number: number): PlayedGame {
    const { deal, first, moves, faulted } = this.game
    const result = { winner: winnerAfter(faulted, winner), points }
    this.series = withGame(this.series, result.winner)
    this.game = this.deal()
    return { number, transcript: { deal, first, moves }, result, faulted }
  }
}
