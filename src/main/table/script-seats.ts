import type { BotText } from '../../shared/arena/bot-files'
import { isTypeScript } from '../../shared/arena/types'
import type { GameId, Move, View } from '../../shared/games'
import { Refusal } from '../../shared/platform/refusal'
import type { Result } from '../../shared/table/results'
import type { Occupant, Table } from '../../shared/table/schemas'
import type { Seat } from '../../shared/table/seats'
import type { ScriptLog } from '../../shared/table/types'
import type { BotLibrary } from '../arena/bot-library'
import type { ScriptSeat, seatScript } from '../arena/script-seat'
import { freshSeed } from '../platform/random'
import { gamesPlayed } from './engine/series'

type Files = Pick<BotLibrary, 'read'> & Partial<Pick<BotLibrary, 'findMoves'>>

interface Running {
  match: string
  /** The game for which its file was last read. */
  game: string
  source: string
  seat: ScriptSeat<GameId>
}

function isMissing(text: BotText): boolean {
  return !text.ok && text.failure === 'missing'
}

function sourceOf(text: BotText): string {
  if (!text.ok) throw new Refusal(isMissing(text) ? 'missing' : 'bot-unloadable')
  return text.source
}

/**
 * The users' own bots that sit at tables, one for each game. A bot keeps its variables for a match. It starts
 * afresh when a saved game resumes, and between games if its file has changed.
 */
export class ScriptSeats {
  private readonly running = new Map<GameId, Running>()

  constructor(
    private readonly files: Files,
    private readonly start: typeof seatScript,
  ) {}

  async check(game: GameId, name: string): Promise<void> {
    const trial = await this.load(game, name, 0, sourceOf(this.files.read(game, name)))
    trial.stop()
  }

  /** Whether this is a user's bot that has been deleted, or whose file is nowhere to be found. */
  isGone(game: GameId, occupant: Occupant): boolean {
    return occupant.kind === 'script' && isMissing(this.textOf(game, occupant))
  }

  /** Null after a fault. */
  async move(table: Table, seat: Seat, view: View<GameId>): Promise<Move<GameId> | null> {
    const answer = await this.ask(table, seat, (bot) => bot.move(view, gamesPlayed(table.series) + 1))
    return 'move' in answer ? answer.move : null
  }

  /** Whether the bot faulted on hearing it. */
  async tell(table: Table, seat: Seat, result: Result): Promise<boolean> {
    return (await this.ask(table, seat, (bot) => bot.onResult(result, table.series))) !== null
  }

  /** What it has logged and got wrong in this match, since it last started. */
  async record({ game, match }: Table): Promise<ScriptLog> {
    const running = this.running.get(game)
    return running?.match === match.id
      ? running.seat.record()
      : { log: { lines: [], truncated: false }, faults: [] }
  }

  dismiss(game: GameId): void {
    this.running.get(game)?.seat.stop()
    this.running.delete(game)
  }

  private async ask<T>(
    table: Table,
    seat: Seat,
    request: (bot: ScriptSeat<GameId>) => Promise<T>,
  ): Promise<T> {
    const bot = await this.seated(table, seat)
    try {
      return await request(bot)
    } catch (error) {
      // Its worker has gone, so the next request starts another.
      if (this.running.get(table.game)?.seat === bot) this.dismiss(table.game)
      throw error
    }
  }

  private async seated({ id, game, match, seats }: Table, seat: Seat): Promise<ScriptSeat<GameId>> {
    const running = this.running.get(game)
    if (running?.game === id) return running.seat
    const source = sourceOf(this.textOf(game, seats[seat]))
    const carriesOn = running?.match === match.id && running.source === source
    const bot = carriesOn ? running.seat : await this.load(game, seats[seat].id, seat, source)
    if (!carriesOn) this.dismiss(game)
    this.running.set(game, { match: match.id, game: id, source, seat: bot })
    return bot
  }

  private textOf(game: GameId, occupant: Occupant): BotText {
    const text = this.files.read(game, occupant.id)
    if (!isMissing(text)) return text
    // If another program has renamed the file, this gives the occupant its new id.
    this.files.findMoves?.(game)
    return this.files.read(game, occupant.id)
  }

  private async load(game: GameId, name: string, seat: Seat, source: string): Promise<ScriptSeat<GameId>> {
    const script = { source, typescript: isTypeScript(name) }
    const started = await this.start({ game, script, seat, seed: freshSeed() })
    if (!started.ok) throw new Refusal('bot-unloadable')
    return started.seat
  }
}
