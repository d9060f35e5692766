import type { GameId, Move } from '../../shared/games'
import type { BotSummary } from '../../shared/personas'
import { Refusal } from '../../shared/refusal'
import type { Seat } from '../../shared/seats'
import type { Occupant, Table } from '../../shared/stored/table'
import type { BotSpec } from '../games/bot'
import { GAMES } from '../games/catalogue'
import { freshSeed } from '../games/random'
import type { TableThread } from '../jobs/table/tasks'
import type { ScriptSeats } from './script-seats'
import { stateOf } from './table'
import { rulesOf } from './transcripts'

export function builtInBots(game: GameId): BotSummary[] {
  return GAMES[game].bots.map(({ id, persona, tableOnly, adjustable = false, learns = false }) => ({
    id,
    ...persona,
    contestant: !tableOnly,
    adjustable,
    learns,
  }))
}

export function specOf(game: GameId, { kind, id }: Occupant): BotSpec<GameId> | undefined {
  const specs: readonly BotSpec<GameId>[] = GAMES[game].bots
  return kind === 'bot' ? specs.find((spec) => spec.id === id) : undefined
}

/** The bots that sit at tables. They think off the main thread, and are handed their own view alone. */
export class Opponents {
  constructor(
    private readonly thread: TableThread,
    readonly scripts: ScriptSeats,
  ) {}

  /** Refuses a bot that could not play. */
  async check(game: GameId, occupant: Occupant): Promise<void> {
    if (occupant.kind === 'script') await this.scripts.check(game, occupant.id)
    if (occupant.kind === 'bot' && !specOf(game, occupant)) throw new Refusal('missing')
  }

  /** Null if a user's bot faults. */
  move(table: Table, seat: Seat): Promise<Move<GameId> | null> {
    const { game, habits, inheritedMoves } = table
    const occupant = table.seats[seat]
    const view = rulesOf(game).view(stateOf(table), seat)
    if (occupant.kind !== 'bot') return this.scripts.move(table, seat, view)
    const { id: bot, strength } = occupant
    const request = { game, bot, seat, view, seed: freshSeed(), habits, strength, inheritedMoves }
    // A worker that crashed starts again with the next call.
    return this.thread.call('botMove', request).catch(() => this.thread.call('botMove', request))
  }
}
