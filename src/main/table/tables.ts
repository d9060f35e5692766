import type { GameId, Move, View } from '../../shared/games'
import { Refusal } from '../../shared/platform/refusal'
import type { Profile } from '../../shared/players/profile-schema'
import type { OpenedTable, Position, PracticeRequest } from '../../shared/table/calls'
import type { Result } from '../../shared/table/results'
import type { Occupant, Setup, Table, TableId } from '../../shared/table/schemas'
import { other, pairFor, SEATS, type Pair, type Seat } from '../../shared/table/seats'
import { scriptSeat, type ScriptLog, type TableUpdate, type TableView } from '../../shared/table/types'
import { freshSeed, Random } from '../platform/random'
import { activePlayer, seatsOnly } from '../players/players'
import type { ProfileFile } from '../players/profile'
import { nextFirst } from './engine/series'
import { isLegal, rulesOf } from './engine/transcripts'
import { habitsFor, learnFrom } from './habits'
import * as lifecycle from './lifecycle'
import type { Opponents } from './opponents'
import { canSitTogether, withOccupant } from './seating'
import { costOfLeaving, counts, isUnderWay, stampOf, viewerOf, viewOf } from './table-view'
import { withFittingTerms } from './terms'

/** What the statistics do with a game or a match that counts. The first two are part of the move's one write. */
export interface StatsHooks {
  recordGame(profile: Profile, table: Table, result: Result): void
  recordMatch(profile: Profile, table: Table, winner: Seat | null): void
  gameSaved(): void
}

/** The active player's tables. Each method checks its request, applies the rules, saves, and returns a view. */
export class Tables {
  constructor(
    private readonly profile: ProfileFile,
    private readonly opponents: Opponents,
    private readonly stats: StatsHooks,
    private readonly random = new Random(freshSeed()),
  ) {}

  open(id: TableId): OpenedTable {
    const { tables, setups } = activePlayer(this.profile.data)
    const table = tables[id]
    const game = table?.game ?? id
    const sibling = tables[id === 'practice' ? game : 'practice']
    return {
      table: table ? viewOf(this.profile.data, id, table, this.isBotGone(table)) : null,
      setup: (id !== 'practice' && setups[id]) || null,
      otherGame:
        sibling?.game === game && (id === 'practice' ? isUnderWay(sibling) : !lifecycle.isOver(sibling)),
    }
  }

  /** Keeps the choices at set-up, which may never be dealt. */
  choose(game: GameId, chosen: Setup, sit?: { seat: Seat; occupant: Occupant }): Setup {
    const seats = sit ? withOccupant(chosen.seats, sit.seat, sit.occupant) : chosen.seats
    const setup = withFittingTerms(game, { ...chosen, seats })
    if (!seatsOnly(this.profile.data.players, setup)) throw new Refusal('missing')
    return this.profile.change((profile) => (activePlayer(profile).setups[game] = setup))
  }

  async start(game: GameId, setup: Setup): Promise<TableView> {
    const { length, headStart } = withFittingTerms(game, setup)
    if (length !== setup.length || headStart !== setup.headStart) throw new Refusal('illegal')
    await this.checkSeats(game, setup.seats)
    const player = activePlayer(this.profile.data)
    if (player.tables[game]) throw new Refusal('unfinished')
    const opener = setup.first === 'lot' ? this.random.pick(SEATS) : setup.first
    player.setups[game] = setup
    return this.save(game, lifecycle.newMatch({ ...setup, game }, opener, this.random))
  }

  async practise({ game, seats, transcript, guided, replace }: PracticeRequest): Promise<TableView> {
    await this.checkSeats(game, seats)
    const fresh = lifecycle.newMatch({ game, seats, length: null }, transcript.first, this.random)
    const table = { ...fresh, transcript, guided, inheritedMoves: transcript.moves.length }
    if (!isLegal(game, transcript) || lifecycle.turnOf(table) === null) throw new Refusal('illegal')
    if (!replace && isUnderWay(activePlayer(this.profile.data).tables.practice))
      throw new Refusal('unfinished')
    return this.save('practice', table)
  }

  async playForReal(at: Position, seats: Pair<Occupant>): Promise<TableView> {
    await this.checkSeats(this.at(at).game, seats)
    const { game, length, series } = this.at(at)
    const player = activePlayer(this.profile.data)
    if (at.table !== 'practice') throw new Refusal('illegal')
    if (!lifecycle.isOver(this.at(at)) || isUnderWay(player.tables[game])) throw new Refusal('unfinished')
    player.setups[game] = withFittingTerms(game, { first: 0, length, ...player.setups[game], seats })
    player.tables.practice = undefined
    return this.save(game, lifecycle.newMatch({ game, seats, length }, nextFirst(series), this.random))
  }

  async move(at: Position, seat: Seat, move: Move<GameId>): Promise<TableUpdate> {
    this.atTurnOf(at, seat)
    return this.play(at, seat, move)
  }

  async step(at: Position): Promise<TableUpdate> {
    const before = this.at(at)
    const seat = lifecycle.turnOf(before)
    if (seat === null || before.seats[seat].kind === 'person') throw new Refusal('out-of-turn')
    const move = await this.opponents.move(before, seat)
    // If the table changed while the bot was thinking, `play` refuses the move as stale.
    return this.play(at, seat, move)
  }

  peek(at: Position, seat: Seat): View<GameId> {
    const table = this.atTurnOf(at, seat)
    return rulesOf(table.game).view(lifecycle.stateOf(table), seat)
  }

  /** The view that the coach may advise a person from, on their turn. The game is marked as coached first, unless it is decided already. */
  consult(at: Position, seat: Seat): View<GameId> {
    const table = this.atTurnOf(at, seat)
    const coached = pairFor(seat, true, table.coached[other(seat)])
    if (!table.coached[seat] && !lifecycle.settledResultOf(table)) this.save(at.table, { ...table, coached })
    return this.peek(at, seat)
  }

  async resign(at: Position, seat: Seat): Promise<TableView> {
    const before = this.at(at)
    if (before.seats[seat].kind !== 'person') throw new Refusal('illegal')
    return this.endEarly(at, lifecycle.resigned(before, seat))
  }

  playOut(at: Position): Promise<TableView> {
    return this.endEarly(at, lifecycle.playedOut(this.at(at), this.random))
  }

  async next(at: Position, seats?: Pair<Occupant>): Promise<TableView> {
    if (seats) await this.checkSeats(this.at(at).game, seats)
    const table = lifecycle.nextGame(this.at(at), this.random, seats)
    if (this.isBotGone(table)) throw new Refusal('missing')
    const { setups } = activePlayer(this.profile.data)
    const setup = at.table !== 'practice' && setups[table.game]
    if (setup) setups[table.game] = withFittingTerms(table.game, { ...setup, seats: table.seats })
    return this.save(at.table, table)
  }

  end(at: Position): TableView {
    return this.save(at.table, lifecycle.ended(this.at(at)))
  }

  leave(at: Position): void {
    const table = this.at(at)
    const cost = costOfLeaving(at.table, table, this.isBotGone(table))
    if (cost === 'loses') throw new Refusal('unfinished')
    if (cost === 'endsMatch') this.end(at)
    if (scriptSeat(table.seats) !== undefined) this.opponents.scripts.dismiss(table.game)
    this.profile.change((profile) => (activePlayer(profile).tables[at.table] = undefined))
  }

  /** A bot's log may reveal its cards and its plans, so it is given only after the match. */
  botLog(at: Position): Promise<ScriptLog> {
    const table = this.at(at)
    if (!lifecycle.isOver(table)) throw new Refusal('unfinished')
    return this.opponents.scripts.record(table)
  }

  /** The table, unless it has changed since the page last saw it. */
  at({ table: id, stamp }: Position): Table {
    const table = activePlayer(this.profile.data).tables[id]
    if (!table || stampOf(table) !== stamp) throw new Refusal('stale')
    return table
  }

  private isBotGone(table: Table): boolean {
    const isGone = (occupant: Occupant): boolean => this.opponents.scripts.isGone(table.game, occupant)
    return scriptSeat(table.seats) !== undefined && !lifecycle.isOver(table) && table.seats.some(isGone)
  }

  private atTurnOf(at: Position, seat: Seat): Table {
    const table = this.at(at)
    if (lifecycle.turnOf(table) !== seat || table.seats[seat].kind !== 'person')
      throw new Refusal('out-of-turn')
    return table
  }

  private async checkSeats(game: GameId, seats: Pair<Occupant>): Promise<void> {
    if (!canSitTogether(seats)) throw new Refusal('illegal')
    await Promise.all(seats.map((occupant) => this.opponents.check(game, occupant)))
    if (!seatsOnly(this.profile.data.players, { seats })) throw new Refusal('missing')
  }

  /** The ending stands, whatever a user's bot does on hearing it, and even if it no longer loads. */
  private async endEarly(at: Position, after: Table): Promise<TableView> {
    const before = this.at(at)
    const view = this.save(at.table, after, before)
    const script = scriptSeat(after.seats)
    const result = lifecycle.resultOf(before) ? null : lifecycle.resultOf(after)
    if (script !== undefined && result)
      await this.opponents.scripts.tell(after, script, result).catch(() => {})
    return view
  }

  /** A null move is a script's fault. */
  private async play(at: Position, seat: Seat, move: Move<GameId> | null): Promise<TableUpdate> {
    const before = this.at(at)
    let after = move === null ? lifecycle.faulted(before, seat) : lifecycle.withMove(before, seat, move)
    const script = scriptSeat(after.seats)
    const result = lifecycle.resultOf(after)
    if (script !== undefined && result) {
      // The bot hears the result before it is saved, since a fault on hearing it turns the game into a loss.
      if (await this.opponents.scripts.tell(after, script, result)) {
        after = lifecycle.faulted({ ...after, series: before.series }, script)
      }
      this.at(at)
    }
    const [from, to] = [before, after].map(lifecycle.stateOf)
    const events = move === null ? [] : rulesOf(after.game).events(from, to, viewerOf(after))
    return { events, table: this.save(at.table, after) }
  }

  /**
   * One write holds the table and all that it adds to the statistics, so nothing is counted twice or never.
   * Bots learn only from `chosen`, which has the moves that the players made themselves.
   */
  private save(id: TableId, table: Table, chosen = table): TableView {
    const before = activePlayer(this.profile.data).tables[id]
    const isNew = before?.id !== table.id
    const result = isNew || lifecycle.resultOf(before) ? null : lifecycle.resultOf(table)
    this.profile.change((profile) => {
      activePlayer(profile).tables[id] = isNew ? { ...table, habits: habitsFor(profile, table) } : table
      if (isNew || !counts(id, table)) return
      if (result) {
        this.stats.recordGame(profile, table, result)
        learnFrom(profile, chosen)
      }
      if (table.verdict && !before.verdict) this.stats.recordMatch(profile, table, table.verdict.winner)
    })
    if ((result || table.verdict) && counts(id, table)) this.stats.gameSaved()
    return viewOf(this.profile.data, id, table, this.isBotGone(table))
  }
}
