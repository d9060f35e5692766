import type { GameId, Move } from '../../shared/games'
import { Refusal } from '../../shared/platform/refusal'
import type { GameSummary } from '../../shared/table/game-summary'
import type { Occupant, Table } from '../../shared/table/schemas'
import type { Seat } from '../../shared/table/seats'
import { gameOf } from '../games'
import { freshSeed } from '../platform/random'
import type { BotSpec } from './engine/bot'
import { rulesOf } from './engine/transcripts'
import { stateOf } from './lifecycle'
import type { ScriptSeats } from './script-seats'
import type { TableThread } from './tasks'

export function summariseGame(game: GameId): GameSummary {
  const { bots, ladder = [], matches, arena, chanceCauses } = gameOf(game)
  return {
    bots: bots.map(({ id, face, tableOnly, learns = false }) => ({
      id,
      face,
      contestant: !tableOnly,
      learns,
    })),
    ladder,
    matches,
    arenaGames: arena.defaultGames,
    chanceCauses,
  }
}

export function specOf(game: GameId, { kind, id }: Occupant): BotSpec<GameId> | undefined {
  return kind === 'bot' ? gameOf(game).bots.find((spec) => spec.id === id) : undefined
}

/** The bots that sit at tables. They run off the main thread, and are given only their own seat's view. */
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
    const request = { game, bot: occupant.id, seat, view, seed: freshSeed(), habits, inheritedMoves }
    // A worker that crashed starts again with the next call.
    return this.thread.call('botMove', request).catch(() => this.thread.call('botMove', request))
  }
}
