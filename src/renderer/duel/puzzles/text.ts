import type { Mistake, PuzzleView } from '../../../shared/puzzles/types'
import { other } from '../../../shared/table/seats'
import { t } from '../../locales'
import { listed } from '../../locales/format'
import type { ExplanationProps, PuzzleBoardProps } from '../../puzzles/puzzle-ui'
import { withLetters } from '../card-keys'
import { describeDamage } from '../prompt'
import type { DuelScene } from '../scene.svelte'

export function task({ earlierMove }: PuzzleView<'duel'>): string {
  return earlierMove === undefined ? t.puzzles.duel.task : t.puzzles.duel.retryTask(Number(earlierMove))
}

export function describeMistake({ transcript: { moves }, move }: Mistake<'duel'>): string {
  const role = moves.length % 2 === 0 ? 'attack' : 'defence'
  return t.puzzles.duel.mistake[role](Math.floor(moves.length / 2) + 1, move)
}

function either(cards: readonly { card: number }[]): string {
  return listed(
    cards.map(({ card }) => String(card)),
    'disjunction',
  )
}

export function reason({
  puzzle,
  verdict: { solved, explanation },
  labels,
}: ExplanationProps<'duel'>): string {
  const words = t.puzzles.duel
  const { played } = explanation
  if (explanation.judgedBy === 'chances') {
    const cost = explanation.cards.find(({ card }) => card === played)?.cost ?? 0
    if (cost === 0) return words.costsNothing(played)
    const best = either(explanation.cards.filter((card) => card.cost === 0))
    return solved ? words.costsLittle(played, cost, best) : words.costsMuch(played, cost, best)
  }
  const refutation = explanation.cards.find(({ card }) => card === played)?.refutedBy ?? null
  if (refutation === null) return words.onlyWinner(played)
  const winners = either(explanation.cards.filter(({ refutedBy }) => refutedBy === null))
  return words.refuted(played, labels.occupants[other(puzzle.seat)].name, refutation, winners)
}

/** The line under the play area. */
export function promptOf({ scene, labels, puzzle, refuting }: PuzzleBoardProps<'duel', DuelScene>): {
  text: string
  hint?: string
} {
  const words = t.puzzles.duel
  const { seat, verdict, begun, kind } = puzzle
  const { penalties, attacker, turn } = scene.view
  const lead = penalties[other(seat)] - penalties[seat]
  const isRetry = kind === 'retry'

  if (verdict) {
    const headline = verdict.solved ? t.puzzles.solved : t.puzzles.missed
    return isRetry
      ? { text: headline, hint: words.chancesLegend }
      : { text: words.ending(lead), hint: verdict.solved ? words.firstHand : words.lostHand }
  }
  const hint = refuting && !isRetry ? words.refuting : undefined
  if (scene.revealed) return { text: describeDamage(scene.revealed, labels), hint }
  if (scene.cardsInPlay === 2 || (scene.cardsInPlay === 1 && attacker === seat) || turn === null || hint)
    return { text: t.duel.revealing, hint }
  const situation = words.situation(attacker === seat, lead)
  const goal = isRetry ? words.findBetter : begun ? words.keepWinning : words.oneWins
  return {
    text: `${situation} ${goal}`,
    hint: attacker === seat ? withLetters(t.duel.keysHint, scene.view.hands[seat]) : words.anyAttack,
  }
}
