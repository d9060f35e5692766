import type * as Blackjack from '../../shared/blackjack'
import type { Position } from '../../shared/contract/table'
import type * as Duel from '../../shared/duel-analysis'
import type { GameId, Transcript, View } from '../../shared/games'
import { Refusal } from '../../shared/refusal'
import { other, type Pair, type Seat } from '../../shared/seats'
import type { Occupant, Table } from '../../shared/stored/table'
import { people } from '../../shared/table'
import { replay } from '../games/game'
import type { TableThread } from '../jobs/table/tasks'
import { specOf } from './opponents'
import { stateOf, turnOf } from './table'
import type { Tables } from './tables'
import { isLegal, rulesOf } from './transcripts'

function checked<G extends GameId>(game: G, transcript: Transcript): Transcript<G> {
  if (!isLegal(game, transcript)) throw new Refusal('illegal')
  return transcript as Transcript<G>
}

/** Decides who may be told what, and leaves the thinking to the table's thread. */
export class Coach {
  constructor(
    private readonly tables: Tables,
    private readonly thread: TableThread,
  ) {}

  async adviseDuel(at: Position, seat: Seat): Promise<Duel.Advice> {
    return this.thread.call('duelAdvice', { view: this.consult('duel', at, seat), seat })
  }

  async adviseBlackjack(at: Position, seat: Seat): Promise<Blackjack.Advice> {
    return this.thread.call('blackjackAdvice', { view: this.consult('blackjack', at, seat), seat })
  }

  async duelChances(at: Position, seat: Seat): Promise<number[]> {
    const table = this.tableOf('duel', at)
    if (people(table.seats).length > 0 && turnOf(table) !== null) throw new Refusal('unfinished')
    const view = rulesOf('duel').view(stateOf(table), seat) as View<'duel'>
    return (await this.thread.call('duelAdvice', { view, seat })).history
  }

  async reviewDuel(transcript: Transcript, seats: Pair<Occupant>, seat: Seat): Promise<Duel.Review> {
    const opponent = specOf('duel', seats[other(seat)])?.id ?? null
    return this.thread.call('duelReview', { transcript: checked('duel', transcript), seat, opponent })
  }

  async reviewBlackjack(transcript: Transcript, seat: Seat): Promise<Blackjack.Review> {
    const round = checked('blackjack', transcript)
    const rules = rulesOf('blackjack')
    if (rules.turn(replay(rules, round)) !== null) throw new Refusal('unfinished')
    return this.thread.call('blackjackReview', { transcript: round, seat })
  }

  private tableOf(game: GameId, at: Position): Table {
    const table = this.tables.at(at)
    if (table.game !== game) throw new Refusal('illegal')
    return table
  }

  private consult<G extends GameId>(game: G, at: Position, seat: Seat): View<G> {
    this.tableOf(game, at)
    return this.tables.consult(at, seat) as View<G>
  }
}
