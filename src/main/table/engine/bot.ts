import type { GameId, Habits, Move, View } from '../../../shared/games'
import type { PortraitId } from '../../../shared/players/portraits'
import type { Result } from '../../../shared/table/results'
import type { Seat } from '../../../shared/table/seats'
import type { Random } from '../../platform/random'

/** A bot is handed its own seat's view and never the state, so it cannot cheat. */
export interface Bot<G extends GameId> {
  move(view: View<G>): Move<G>
  /** Called after every game, with the last view. */
  onResult?(result: Result, view: View<G>): void
}

/** Gives the bytes of a file in resources/. */
export type ReadResource = (name: string) => Uint8Array

/** What a bot is made from. */
export interface BotInputs<G extends GameId> {
  seat: Seat
  random: Random
  readResource: ReadResource
  /** What a learning bot knew of this opponent when the game began. */
  habits?: Habits<G>
  /** How many moves of its first game were made before it took its seat, as in practice from a review. */
  inheritedMoves?: number
}

export interface BotSpec<G extends GameId> {
  /** Its name on the command line and in stored data. */
  id: string
  /** Its name and the line on how it plays are in each language's messages for its game. */
  face: PortraitId
  /** Set for a bot that needs more than the arena's rules let a contestant know. */
  tableOnly?: boolean
  /** Set for a bot that is made with `habits`. */
  learns?: boolean
  create(inputs: BotInputs<G>): Bot<G>
}
