import type { BotSpec } from '../../../table/engine/bot'
import type { Mix } from '../solver/matrix-game'
import type { RoundState } from '../solver/round-matrix'

/** A bot whose mix can be calculated, so that a review can grade a choice against it as a good read. */
export interface KnownMixBot extends BotSpec<'duel'> {
  /** The exact chance that it chooses each card of its hand. */
  mix(roundState: RoundState): Mix
}
