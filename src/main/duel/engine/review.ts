import {
  gradeOfCost,
  type Review,
  type ReviewedChoice,
  type ReviewedRound,
} from '../../../shared/duel/analysis'
import type { DuelView } from '../../../shared/duel/types'
import { sumBy } from '../../../shared/platform/collections'
import type { Seat } from '../../../shared/table/seats'
import type { ReadResource } from '../../table/engine/bot'
import { knownMixBots } from './bots'
import { chancesOf, strongPlay, type RoundSolution } from './coach'
import { reasonFor } from './reasons'
import { commentOn } from './round-comment'
import { chosenIndexes, roundStatesUpTo } from './round-states'
import { bookSolver } from './solver/book'
import { expectation, type Mix } from './solver/matrix-game'
import { forOpponent, type RoundState } from './solver/round-matrix'
import type { Solver } from './solver/solver'
import { turningPointOf } from './turning-point'

/** Values closer than this differ only by the book's rounding. */
const ROUNDING = 1e-4

/** Whether a card does at least as well against the opponent's real mix as strong play would have. */
function isGoodRead({ matrix, mix }: RoundSolution, cardIndex: number, realMix: Mix): boolean {
  const strong = expectation(mix, (other) => matrix.valueOfCard(other, realMix))
  return matrix.valueOfCard(cardIndex, realMix) >= strong - ROUNDING
}

function gradeChoice(
  solver: Solver,
  roundState: RoundState,
  solution: RoundSolution,
  cardIndex: number,
  realMix?: Mix,
): ReviewedChoice {
  const { matrix, cards } = solution
  const { card, cost } = cards[cardIndex]
  const byCost = gradeOfCost(cost)
  const grade =
    byCost !== 'sound' && realMix && isGoodRead(solution, cardIndex, realMix) ? 'goodRead' : byCost
  return { card, cost, grade, cards, reason: reasonFor(solver, roundState, matrix, cards) }
}

/** The percentage that was avoided of what the worst cards would have cost. */
export function accuracy(choices: readonly ReviewedChoice[]): number | null {
  const atStake = sumBy(choices, ({ cards }) => Math.max(...cards.map(({ cost }) => cost)))
  const lost = sumBy(choices, ({ cost, grade }) => (grade === 'goodRead' ? 0 : cost))
  return atStake === 0 ? null : 100 * (1 - lost / atStake)
}

/**
 * Judges the rounds of a duel, played out or not, from one seat. Any viewer's view will do, and `opponent`
 * is the id of the bot in the other seat, if there was one.
 */
export function review(
  view: DuelView,
  seat: Seat,
  opponent: string | null,
  readResource: ReadResource,
): Review {
  const solver = bookSolver(readResource)
  const bot = knownMixBots.find(({ id }) => id === opponent)
  const roundStates = roundStatesUpTo(view, seat)
  const chances = roundStates.map((roundState) => chancesOf(solver, roundState))
  const rounds = view.rounds.map((round, index): ReviewedRound => {
    const roundState = roundStates[index]
    const theirState = forOpponent(roundState)
    const chosen = chosenIndexes(roundState, round)
    const [mySolution, theirSolution] = strongPlay(solver, roundState)
    const yours = gradeChoice(solver, roundState, mySolution, chosen.mine, bot?.mix(theirState))
    const theirs = gradeChoice(solver, theirState, theirSolution, chosen.theirs)
    const [before, after] = [chances[index], chances[index + 1]]
    const judged = { before, after, yours, theirs, luck: after - before + yours.cost - theirs.cost }
    return { ...judged, comment: commentOn(judged, mySolution.matrix.valuesOfCard(chosen.mine)) }
  })
  return {
    chances,
    rounds,
    accuracy: {
      yours: accuracy(rounds.map(({ yours }) => yours)),
      theirs: accuracy(rounds.map(({ theirs }) => theirs)),
    },
    totals: {
      start: chances[0],
      yourCost: sumBy(rounds, ({ yours }) => yours.cost),
      theirCost: sumBy(rounds, ({ theirs }) => theirs.cost),
      luck: sumBy(rounds, ({ luck }) => luck),
      end: chances[rounds.length],
    },
    turningPoint: turningPointOf(rounds, view.turn === null),
  }
}
