import {
  HAND_PARTS,
  ROLES,
  type HandPart,
  type Role,
  type Tell,
  type Tells,
} from '../../../shared/duel/analysis'
import type { Habits } from '../../../shared/duel/habits-schema'
import { recordOf, sum } from '../../../shared/platform/collections'

/** A habit is reported once it is this many standard deviations, and this much share, from random choice. */
const MIN_Z_SCORE = 3
const MIN_SHARE_GAP = 0.05
const MAX_TELLS = 3

/** How often a part of the hand was chosen, and the mean and variance of that count under random choice. */
interface ChoiceCount {
  chosen: number
  expected: number
  variance: number
}

function partOf(cardIndex: number, size: number): HandPart {
  if (cardIndex === 0) return 'lowest'
  if (cardIndex === size - 1) return 'highest'
  return HAND_PARTS[1 + Math.floor((3 * (cardIndex - 0.5)) / (size - 2))]
}

function countChoices(rows: Habits[Role], part: HandPart): ChoiceCount {
  const total = { chosen: 0, expected: 0, variance: 0 }
  for (const row of rows) {
    const counts = row.filter((_, cardIndex) => partOf(cardIndex, row.length) === part)
    const even = counts.length / row.length
    total.chosen += sum(counts)
    total.expected += sum(row) * even
    total.variance += sum(row) * even * (1 - even)
  }
  return total
}

/** What Expert has learnt of a player, to show them. */
export function tells(habits: Habits): Tells {
  const significant: { tell: Tell; zScore: number }[] = []
  const roles = recordOf(ROLES, (role) => {
    const choices = sum(habits[role].flat())
    const parts = HAND_PARTS.map((part) => {
      const { chosen, expected, variance } = countChoices(habits[role], part)
      const use = { part, share: chosen / (choices || 1), even: expected / (choices || 1) }
      const zScore = Math.abs(chosen - expected) / Math.sqrt(variance)
      if (zScore >= MIN_Z_SCORE && Math.abs(use.share - use.even) >= MIN_SHARE_GAP) {
        significant.push({ tell: { ...use, role, leaning: chosen > expected ? 'often' : 'seldom' }, zScore })
      }
      return use
    })
    return { choices: Math.round(choices), parts }
  })
  const strongest = significant.sort((a, b) => b.zScore - a.zScore).map(({ tell }) => tell)
  return { duels: habits.duels, roles, strongest: strongest.slice(0, MAX_TELLS) }
}
