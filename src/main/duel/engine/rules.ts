import { DUEL_CARDS, type DuelView } from '../../../shared/duel/types'
import { other, pairFor, seesSecretsOf } from '../../../shared/table/seats'
import type { Rules } from '../../table/engine/rules'
import { damage } from './damage'
import { settledResult } from './settled'

/** The face-down card is the only secret, so the state is simply the view with hands open. */
export type DuelState = DuelView

function defend(state: DuelState, attack: number, defence: number): DuelState {
  const { attacker, hands, penalties, rounds } = state
  const defender = other(attacker)
  const round = { attacker, attack, defence, damage: damage(attack, defence) }
  return {
    hands: pairFor(attacker, without(hands[attacker], attack), without(hands[defender], defence)),
    penalties: pairFor(attacker, penalties[attacker], penalties[defender] + round.damage),
    rounds: [...rounds, round],
    attacker: defender,
    turn: hands[0].length > 1 ? defender : null,
    laid: false,
    attack: null,
  }
}

function without(hand: readonly number[], card: number): number[] {
  return hand.filter((held) => held !== card)
}

function withAttack({ hands, penalties, rounds, attacker }: DuelState, attack: number | null): DuelState {
  return { hands, penalties, rounds, attacker, turn: other(attacker), laid: true, attack }
}

/** The rules for hands of any size. Small games let tests check everything exactly. */
export function duelOf(cards: number): Rules<'duel', DuelState> {
  const hand = Array.from({ length: cards }, (_, card) => card)
  return {
    deal: (_random, headStart) => (headStart ? { headStart } : null),
    headStartOf: (deal) => deal?.headStart ?? null,
    start: (deal, first) => ({
      hands: [hand, hand],
      penalties: deal ? pairFor(deal.headStart.seat, 0, deal.headStart.points) : [0, 0],
      rounds: [],
      attacker: first,
      turn: first,
      laid: false,
      attack: null,
    }),
    turn: (state) => state.turn,
    legalMoves: ({ hands, attacker, laid }) => hands[laid ? other(attacker) : attacker],
    apply: (state, card) =>
      state.attack === null ? withAttack(state, card) : defend(state, state.attack, card),
    view: (state, viewer) =>
      state.laid && !seesSecretsOf(viewer, state.attacker) ? withAttack(state, null) : state,
    events(_before, { laid, attacker, attack, rounds }, viewer) {
      if (!laid) return [{ type: 'revealed', round: rounds[rounds.length - 1] }]
      return [{ type: 'laid', seat: attacker, card: seesSecretsOf(viewer, attacker) ? attack : null }]
    },
    points: (state) => state.penalties,
    winner({ penalties }) {
      if (penalties[0] === penalties[1]) return null
      return penalties[0] < penalties[1] ? 0 : 1
    },
    settledResult,
  }
}

export const duel = duelOf(DUEL_CARDS)
