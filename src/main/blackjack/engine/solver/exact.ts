import type { Pair } from '../../../../shared/table/seats'
import { addTallies, OUTCOMES, type Tally } from '../../../../shared/table/tally'
import { DECK } from '../rules'
import { bestMove, Evaluation, type ViewKind } from './evaluation'
import { COPIES, handsWith, TURN_ORDERS, VALUES } from './hands'
import type { Strategy } from './policy'
import type { Matchup } from './stand-outcomes'

/** A player's chances in a whole round: when moving first, and when moving second. */
type RoundChances = Pair<Tally>

export function chanceOfUpCards(up: number, opponentUp: number): number {
  const ways = COPIES[up] * (COPIES[opponentUp] - Number(up === opponentUp))
  return ways / (DECK.length * (DECK.length - 1))
}

function overUpCards(opponent: Strategy, evaluate: (matchup: Matchup) => Evaluation): RoundChances {
  const sums: RoundChances = [addTallies(), addTallies()]
  for (const up of VALUES) {
    for (const opponentUp of VALUES) {
      const share = chanceOfUpCards(up, opponentUp)
      const evaluation = evaluate({
        hands: handsWith(up),
        opponent: handsWith(opponentUp),
        opponentPolicy: opponent(opponentUp, up),
      })
      for (const turnOrder of TURN_ORDERS) {
        const chances = evaluation.ofDeal(turnOrder)
        for (const outcome of OUTCOMES) sums[turnOrder][outcome] += share * chances[outcome]
      }
    }
  }
  return sums
}

/** The exact chances of one strategy against another. */
export function headToHead(strategy: Strategy, opponent: Strategy): RoundChances {
  return overUpCards(opponent, (matchup) => {
    const policy = strategy(matchup.hands.up, matchup.opponent.up)
    return new Evaluation(matchup, 'table', (_gain, infoSet) => policy[infoSet])
  })
}

/** The exact chances of the best play against a strategy, for a player with this kind of view. */
export function bestResponse(opponent: Strategy, viewKind: ViewKind): RoundChances {
  return overUpCards(opponent, (matchup) => new Evaluation(matchup, viewKind, bestMove))
}

/** Wins minus losses a round, over both seats. For a best response, it is the opponent's exploitability. */
export function edge([first, second]: RoundChances): number {
  return (first.wins - first.losses + second.wins - second.losses) / 2
}
