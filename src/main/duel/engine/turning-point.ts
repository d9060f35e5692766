import { mostAdvised, type ReviewedChoice, type ReviewedRound } from '../../../shared/duel/analysis'
import { winnersOf, type TurningPoint } from '../../../shared/duel/explanations'

const EVEN = 50
/** Chances that move by less, in every round, have hardly moved. */
const MIN_SWING = 1
/** Chances this close to even are shown as even. */
const ROUNDING = 0.05

function causeOf({ cost, grade, reason }: ReviewedChoice, swing: number): TurningPoint['cause'] {
  if (winnersOf(reason).length > 0) return 'lostWin'
  if (grade === 'goodRead') return 'goodRead'
  if (cost >= swing / 2) return 'choice'
  return grade === 'sound' ? 'guess' : 'choiceAndGuess'
}

/**
 * In a duel with a winner, it is the round in which they went ahead for good, unless a later one gained them more:
 * then it is their best round. In a draw or an unfinished duel it is the biggest swing either way.
 */
export function turningPointOf(rounds: readonly ReviewedRound[], isPlayedOut: boolean): TurningPoint | null {
  const towardsWinner = isPlayedOut ? Math.sign(rounds[rounds.length - 1].after - EVEN) : 0
  const swings = rounds.map(({ before, after }) =>
    towardsWinner === 0 ? Math.abs(after - before) : towardsWinner * (after - before),
  )
  const biggest = Math.max(...swings)
  if (biggest < MIN_SWING) return null

  const lastLevel = rounds.findLastIndex(({ before }) => towardsWinner * (before - EVEN) < ROUNDING)
  const hasTurned =
    towardsWinner !== 0 && lastLevel >= 0 && swings[lastLevel] >= Math.max(...swings.slice(lastLevel))
  const index = hasTurned ? lastLevel : swings.lastIndexOf(biggest)
  const round = rounds[index]
  const hasRisen = round.after > round.before
  const loser = hasRisen ? 'theirs' : 'yours'
  return {
    round: index + 1,
    kind: hasTurned ? 'turned' : hasRisen ? 'rose' : 'fell',
    loser,
    cause: causeOf(round[loser], swings[index]),
    advised: mostAdvised(round[loser].cards).card,
  }
}
