import { DUEL_CARDS } from '../../../shared/duel/types'
import { other } from '../../../shared/table/seats'
import type { ScriptProtocol } from '../../table/engine/card-game'

export const protocol: ScriptProtocol<'duel'> = {
  answers: Array.from({ length: DUEL_CARDS }, (_, card) => card),
  state: ({ hands, penalties, rounds, attacker }, seat) => ({
    hand: hands[seat],
    opponentHand: hands[other(seat)],
    role: attacker === seat ? 'attack' : 'defend',
    penalty: penalties[seat],
    opponentPenalty: penalties[other(seat)],
    history: rounds.map(({ attacker, attack, defence }) =>
      attacker === seat ? { mine: attack, theirs: defence } : { mine: defence, theirs: attack },
    ),
  }),
  allows: ({ hands }, seat, card) => hands[seat].includes(card),
}
