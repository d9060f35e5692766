import type { GameId, Move, View } from '../../shared/games'
import type { Position } from '../../shared/table/calls'
import type { Occupant, TableId } from '../../shared/table/schemas'
import type { Pair, Seat } from '../../shared/table/seats'
import { people, type TableUpdate, type TableView } from '../../shared/table/types'
import { changePreferences, playerWith, preferencesOf } from '../app/app-state.svelte'
import { call } from '../app/bridge'
import { runAnimation, tempo, wait } from '../ui/motion.svelte'
import type { Scene } from './scene'

/** The pause between two bots' moves at normal tempo. It is not an animation, so no setting removes it. */
const WATCH_PAUSE_MS = 600
const BOT_DELAY_MS = 300

/** Runs a table while it is on screen: sends the player's moves, animates the answers, and asks for the bots' moves. */
export class TableController<G extends GameId> {
  /** The table as far as it has been shown. */
  table: TableView<G>
  paused: boolean
  /** Whether anything has happened since the table came on screen. */
  hasPlayed = false
  private jobs = $state(0)
  private queue: Promise<unknown> = Promise.resolve()
  private watchTimer?: number
  private closed = false

  constructor(
    readonly id: TableId,
    table: TableView<G>,
    private readonly scene: Scene<G>,
    private readonly onleave: () => void,
  ) {
    this.table = $state.raw(table)
    this.paused = $state(preferencesOf(table.game).paused)
  }

  get busy(): boolean {
    return this.jobs > 0 || this.closed
  }

  get watching(): boolean {
    return people(this.table.seats).length === 0
  }

  /** The seat of the person who may move now, if there is one. */
  get seatToMove(): Seat | null {
    return this.busy || this.botIsToMove || this.table.botGone ? null : this.table.turn
  }

  /** The name of the person whose turn it is, if their coach is off. */
  get uncoachedPlayerName(): string | undefined {
    const { game, turn, seats } = this.table
    const player = turn !== null && seats[turn].kind === 'person' ? playerWith(seats[turn].id) : undefined
    return player && !preferencesOf(game, player.id).coach ? player.name : undefined
  }

  /** The seat that the coach may advise now. */
  get seatToAdvise(): Seat | null {
    return this.uncoachedPlayerName === undefined ? this.seatToMove : null
  }

  get botIsToMove(): boolean {
    const { turn, seats, botGone } = this.table
    return turn !== null && !botGone && seats[turn].kind !== 'person'
  }

  get position(): Position {
    return { table: this.id, stamp: this.table.stamp }
  }

  begin(deal: boolean): void {
    this.run(async () => {
      if (deal) await this.scene.deal(this.table.view)
    })
  }

  /** Settles once all that has been saved has been shown. */
  async idle(): Promise<void> {
    await this.queue
  }

  close(): void {
    this.closed = true
    clearTimeout(this.watchTimer)
  }

  move(move: Move<G>): void {
    const seat = this.seatToMove
    if (seat === null || !this.table.legalMoves.includes(move)) return
    this.run(async () => this.show(await call('table:move', { ...this.position, seat, move })))
  }

  /** One bot move, or the next deal of a watched match. */
  step(): void {
    this.run(async () => {
      if (this.botIsToMove) await this.show(await call('table:step', this.position))
      else if (this.isBetweenGames) await this.dealNext()
    })
  }

  pause(paused: boolean): void {
    if (paused === this.paused) return
    this.paused = paused
    this.scheduleWatchedMove()
    void changePreferences(this.table.game, { paused })
  }

  async peek(seat: Seat): Promise<View<G>> {
    return (await call('table:peek', { ...this.position, seat })) as View<G>
  }

  next(seats?: Pair<Occupant>): void {
    if (!this.busy) this.run(() => this.dealNext(seats))
  }

  resign(seat: Seat): void {
    this.run(async () => this.showAtOnce(await call('table:resign', { ...this.position, seat })))
  }

  playOut(): void {
    if (!this.busy) this.run(async () => this.showAtOnce(await call('table:playOut', this.position)))
  }

  end(): void {
    this.run(async () => this.showAtOnce(await call('table:end', this.position)))
  }

  /** A player who resigns in order to leave is not shown the result. */
  leave(resigning?: Seat): void {
    this.run(async () => {
      const { stamp } =
        resigning === undefined
          ? this.table
          : await call('table:resign', { ...this.position, seat: resigning })
      await call('table:leave', { table: this.id, stamp })
      this.close()
      this.onleave()
    })
  }

  /** Whether a match goes on, with its last game over. */
  private get isBetweenGames(): boolean {
    const { ending, verdict, inMatch, botGone } = this.table
    return inMatch && !botGone && ending !== null && verdict === null
  }

  private async dealNext(seats?: Pair<Occupant>): Promise<void> {
    this.table = (await call('table:next', { ...this.position, seats })) as TableView<G>
    await this.scene.deal(this.table.view)
  }

  private async show(update: TableUpdate): Promise<void> {
    const { events, table } = update as TableUpdate<G>
    await this.scene.play({ events, view: table.view })
    this.hasPlayed = true
    this.table = table
  }

  private showAtOnce(table: TableView): void {
    this.hasPlayed = true
    this.table = table as TableView<G>
    this.scene.show(this.table.view)
  }

  /** Jobs run one at a time. Each ends with the moves of a person's opponent, so one key skips them all. */
  private run(job: () => Promise<void>): void {
    this.jobs++
    clearTimeout(this.watchTimer)
    const done = this.queue.then(() =>
      runAnimation(async () => {
        if (!this.closed) await job()
        while (this.botIsToMove && !this.watching && !this.closed) {
          const [update] = await Promise.all([call('table:step', this.position), wait(BOT_DELAY_MS)])
          await this.show(update)
        }
      }),
    )
    this.queue = done.catch(() => this.recover())
    void done.finally(async () => {
      await this.queue
      this.jobs--
      this.scheduleWatchedMove()
    })
  }

  /** After a refusal, shows the table as it is saved. */
  private async recover(): Promise<void> {
    this.paused = true
    const { table } = await call('table:open', { table: this.id })
    if (table && !this.closed) this.showAtOnce(table)
  }

  private scheduleWatchedMove(): void {
    clearTimeout(this.watchTimer)
    if (!this.watching || this.paused || this.busy || this.closed) return
    if (!this.botIsToMove && !this.isBetweenGames) return
    const pause = WATCH_PAUSE_MS * (this.isBetweenGames ? 3 : 1)
    this.watchTimer = setTimeout(() => this.step(), pause / tempo.current)
  }
}
