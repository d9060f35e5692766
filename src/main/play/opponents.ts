import type { GameId, Move } from '../../shared/games'
import type { BotSummary } from '../../shared/personas'
import { Refusal } from '../../shared/refusal'
import type { Seat } from '../../shared/seats'
import type { Occupant, Table } from '../../shared/stored/table'
import type { BotSpec } from '../games/bot'
import { GAMES } from '../games/catalogue'
import { freshSeed } from '../games/random'
import type { TableThread } from '../jobs/table/tasks'
import { stateOf } from './table'
import { rulesOf } from './transcripts'

type BuiltIn = Extract<Occupant, { kind: 'bot' }>

export function builtInBots(game: GameId): BotSummary[] {
  return GAMES[game].bots.map(({ id, persona, tableOnly, adjustable = false }) => ({
    id,
    ...persona,
    contestant: !tableOnly,
    adjustable,
  }))
}

export function specOf(game: GameId, { kind, id }: Occupant): BotSpec<GameId> | undefined {
  const specs: readonly BotSpec<GameId>[] = GAMES[game].bots
  return kind === 'bot' ? specs.find((spec) => spec.id === id) : undefined
}

/** The bots that sit at tables. They think off the main thread, and are handed their own view alone. */
export class Opponents {
  constructor(private readonly thread: TableThread) {}

  /** Refuses a bot that could not play. */
  async check(game: GameId, occupant: Occupant): Promise<void> {
    if (occupant.kind !== 'person' && !specOf(game, occupant)) throw new Refusal('missing')
  }

  move(table: Table, seat: Seat): Promise<Move<GameId>> {
    const { game, habits, inheritedMoves } = table
    const { id: bot, strength } = table.seats[seat] as BuiltIn
    const view = rulesOf(game).view(stateOf(table), seat)
    return this.thread.call('botMove', {
      game,
      bot,
      seat,
      view,
      seed: freshSeed(),
      habits,
      strength,
      inheritedMoves,
    })
  }
}
