import type { Score, ScriptCard, ScriptResult, ScriptStates } from '../../shared/arena'
import { rankOf, suitOf, type Card } from '../../shared/blackjack'
import { DUEL_CARDS } from '../../shared/duel'
import type { GameId, Move, Result, Series, View } from '../../shared/games'
import { other, type Seat } from '../../shared/seats'

/** How one game is put to a script. */
interface Protocol<G extends GameId> {
  /** Every move that the game has. */
  answers: readonly Move<G>[]
  state(view: View<G>, seat: Seat): ScriptStates[G]
  allows(view: View<G>, seat: Seat, move: Move<G>): boolean
}

function shown<T>(value: T | null): T {
  if (value === null) throw new Error('A script must be given the view of its own seat')
  return value
}

function scriptCard(card: Card | null): ScriptCard {
  return { rank: rankOf(shown(card)), suit: suitOf(shown(card)) }
}

export const PROTOCOLS: { [G in GameId]: Protocol<G> } = {
  blackjack: {
    answers: ['hit', 'stand'],
    state: ({ hands, totals }, seat) => ({
      hand: hands[seat].map(scriptCard),
      points: shown(totals[seat]).points,
      opponentCard: scriptCard(hands[other(seat)][0]),
    }),
    allows: () => true,
  },
  duel: {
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
  },
}

export function scoreOf({ wins, draws }: Series, seat: Seat): Score {
  return { wins: wins[seat], draws, losses: wins[other(seat)] }
}

/** The series includes the game just played. */
export function scriptResult({ winner, points }: Result, series: Series, seat: Seat): ScriptResult {
  return {
    outcome: winner === null ? 'draw' : winner === seat ? 'win' : 'loss',
    points: points[seat],
    opponentPoints: points[other(seat)],
    score: scoreOf(series, seat),
  }
}
