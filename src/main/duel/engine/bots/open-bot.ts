import type { BotSpec } from '../../../table/engine/bot'
import type { Standing } from '../solver/dilemma'
import type { Mix } from '../solver/matrix-game'

/** A bot whose way of playing is no secret, so that a review can tell when a player read it well. */
export interface OpenBot extends BotSpec<'duel'> {
  /** The exact chance that it chooses each card of its hand. */
  mix(standing: Standing): Mix
}
