import { MISTAKES, type Review, type ReviewedChoice, type ReviewedRound } from '../../../shared/duel/analysis'
import type { DuelView } from '../../../shared/duel/types'
import { sum } from '../../../shared/platform/collections'
import type { Seat } from '../../../shared/table/seats'
import type { ReadResource } from '../../table/engine/bot'
import { openBots } from './bots'
import { chancesOf, strongPlay, type Side } from './coach'
import { bookSolver } from './solver/book'
import { fromTheOtherSide } from './solver/dilemma'
import { expectation, type Mix } from './solver/matrix-game'
import { placesChosen, standingsUpTo } from './standings'

/** Values closer than this differ only by the book's rounding. */
const ROUNDING = 1e-4

/** Whether a card does at least as well against the opponent's real mix as strong play would have. */
function readsWell({ dilemma, mix }: Side, place: number, real: Mix): boolean {
  const strong = expectation(mix, (other) => dilemma.worthOfCard(other, real))
  return dilemma.worthOfCard(place, real) >= strong - ROUNDING
}

function judge(side: Side, place: number, real?: Mix): ReviewedChoice {
  const { cards } = side
  const { card, cost } = cards[place]
  // Costs are graded as they are shown, to a tenth of a point.
  const mistake = MISTAKES.find((least) => Math.round(cost * 10) >= least.cost * 10)?.grade
  const grade = mistake && real && readsWell(side, place, real) ? 'goodRead' : (mistake ?? 'sound')
  return { card, cost, grade, cards }
}

/** Of all that the worst cards would have given away, the percentage that was kept. */
function accuracy(choices: readonly ReviewedChoice[]): number | null {
  const atStake = sum(choices.map(({ cards }) => Math.max(...cards.map(({ cost }) => cost))))
  const lost = sum(choices.map(({ cost, grade }) => (grade === 'goodRead' ? 0 : cost)))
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
  const bot = openBots.find(({ id }) => id === opponent)
  const standings = standingsUpTo(view, seat)
  const chances = standings.map((standing) => chancesOf(solver, standing))
  const rounds = view.rounds.map((round, index): ReviewedRound => {
    const standing = standings[index]
    const places = placesChosen(standing, round)
    const [mySide, theirSide] = strongPlay(solver, standing)
    const yours = judge(mySide, places.mine, bot?.mix(fromTheOtherSide(standing)))
    const theirs = judge(theirSide, places.theirs)
    const [before, after] = [chances[index], chances[index + 1]]
    return { before, after, yours, theirs, luck: after - before + yours.cost - theirs.cost }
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
      yourCost: sum(rounds.map(({ yours }) => yours.cost)),
      theirCost: sum(rounds.map(({ theirs }) => theirs.cost)),
      luck: sum(rounds.map(({ luck }) => luck)),
      end: chances[rounds.length],
    },
  }
}
