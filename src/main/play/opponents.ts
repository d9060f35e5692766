import type { GameId, Move } from '../../shared/games'
import type { GameSummary } from '../../shared/personas'
import { Refusal } from '../../shared/refusal'
import type { Seat } from '../../shared/seats'
import type { Occupant, Table } from '../../shared/stored/table'
import { gameOf } from '../games'
import type { BotSpec } from '../games/bot'
import { freshSeed } from '../games/random'
import type { TableThread } from '../jobs/table/tasks'
import type { ScriptSeats } from './script-seats'
import { stateOf } from './table'
import { rulesOf } from './transcripts'

export function summariseGame(game: GameId): GameSummary {
  const { bots, matches, arena, chanceCauses } = gameOf(game)
  return {
    bots: bots.map(({ id, face, tableOnly, adjustable = false, learns = false }) => ({
      id,
      face,
      contestant: !tableOnly,
      adjustable,
      learns,
    })),
    matches,
    arenaGames: arena.defaultGames,
    chanceCauses,
  }
}

export function specOf(game: GameId, { kind, id }: Occupant): BotSpec<GameId> | undefined {
  return kind === 'bot' ? gameOf(game).bots.find((spec) => spec.id === id) : undefined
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
