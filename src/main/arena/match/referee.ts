import type { KeptGame } from '../../../shared/arena/types'
import type { Deal, GameId, Move } from '../../../shared/games'
import type { Result, Series } from '../../../shared/table/results'
import { bySeat, SEATS, type Pair, type Seat } from '../../../shared/table/seats'
import type { Random } from '../../platform/random'
import type { Bot } from '../../table/engine/bot'
import type { Rules } from '../../table/engine/rules'
import { gamesPlayed, newSeries, nextFirst, withGame } from '../../table/engine/series'
import { forfeits, winnerAfter } from '../engine/faults'
import { ScriptBot } from './script-bot'

/** About how many games without a fault are kept for replay. */
const SAMPLE_SIZE = 20

export type MatchBot<G extends GameId> = Bot<G> | ScriptBot<G>

interface GameInPlay<G extends GameId> {
  number: number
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
 * The rules of a match, one request at a time. All its state is in fields, so when the watchdog cuts a hung
 * bot off in mid-step, the next step simply makes the same request again.
 */
export class Referee<G extends GameId> {
  series: Series = newSeries(0)
  over = false
  readonly kept: KeptGame[] = []
  private game: GameInPlay<G>
  /** Odd, so that the sample has both first movers in it. */
  private readonly sampleEvery: number

  constructor(
    private readonly rules: Rules<G>,
    private readonly bots: Pair<MatchBot<G>>,
    private readonly games: number,
    private readonly deck: Random,
  ) {
    this.sampleEvery = Math.ceil(games / SAMPLE_SIZE) | 1
    this.game = this.deal()
  }

  forfeited(): Pair<boolean> {
    return bySeat((seat) => this.hasForfeited(seat))
  }

  step(): void {
    const { game, rules } = this
    if (game.result === null) {
      const seat = rules.turn(game.state)
      if (seat === null) this.endPlay(rules.winner(game.state))
      else this.askMove(seat)
    } else if (game.resultsSent < SEATS.length) {
      if (this.sendResult(SEATS[game.resultsSent], game.result)) game.resultsSent++
    } else {
      this.scoreGame(game.result)
    }
  }

  private hasForfeited(seat: Seat): boolean {
    const bot = this.bots[seat]
    return bot instanceof ScriptBot && forfeits(bot.recorder.faults.length)
  }

  private deal(): GameInPlay<G> {
    const deal = this.rules.deal(this.deck)
    const first = nextFirst(this.series)
    const state = this.rules.start(deal, first)
    const number = gamesPlayed(this.series) + 1
    return { number, deal, first, moves: [], state, faulted: [false, false], result: null, resultsSent: 0 }
  }

  private askMove(seat: Seat): void {
    const { game, rules } = this
    const bot = this.bots[seat]
    const view = rules.view(game.state, seat)
    const move = bot instanceof ScriptBot ? bot.move(view, game.number) : bot.move(view)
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
  private sendResult(seat: Seat, result: Result): boolean {
    const { game } = this
    const bot = this.bots[seat]
    if (!(bot instanceof ScriptBot)) bot.onResult?.(result, this.rules.view(game.state, seat))
    else if (!this.hasForfeited(seat)) {
      const heard = bot.onResult(result, withGame(this.series, result.winner), game.number)
      if (heard === undefined) return false
      if (heard === null) game.faulted[seat] = true
    }
    return true
  }

  private scoreGame(played: Result): void {
    const { number, deal, first, moves, faulted } = this.game
    const winner = winnerAfter(faulted, played.winner)
    const hadFault = faulted[0] || faulted[1]
    if (hadFault || (number - 1) % this.sampleEvery === 0) {
      this.kept.push({ number, transcript: { deal, first, moves }, result: { ...played, winner }, faulted })
    }
    this.series = withGame(this.series, winner)
    this.over = number >= this.games || (hadFault && this.forfeited().includes(true))
    if (!this.over) this.game = this.deal()
  }
}
