import {
  HAND_PARTS,
  ROLES,
  type HandPart,
  type Role,
  type Tell,
  type Tells,
} from '../../../shared/duel/analysis'
import type { Habits } from '../../../shared/duel/habits-schema'
import { sum } from '../../../shared/platform/collections'

/** A habit is told once it lies this many standard deviations from even choosing, and this far in share. */
const LEAST_SURPRISE = 3
const LEAST_GAP = 0.05
const MOST_TOLD = 3

/** How often a part of the hand was chosen, and the mean and variance of that count under even choosing. */
interface Tally {
  chosen: number
  expected: number
  variance: number
}

function partOf(place: number, size: number): HandPart {
  if (place === 0) return 'lowest'
  if (place === size - 1) return 'highest'
  return HAND_PARTS[1 + Math.floor((3 * (place - 0.5)) / (size - 2))]
}

function tally(rows: Habits[Role], part: HandPart): Tally {
  const total = { chosen: 0, expected: 0, variance: 0 }
  for (const row of rows) {
    const counts = row.filter((_, place) => partOf(place, row.length) === part)
    const even = counts.length / row.length
    total.chosen += sum(counts)
    total.expected += sum(row) * even
    total.variance += sum(row) * even * (1 - even)
  }
  return total
}

/** What Expert has learnt of a player, to show them. */
export function tells(habits: Habits): Tells {
  const marked: { tell: Tell; surprise: number }[] = []
  const [attack, defence] = ROLES.map((role) => {
    const choices = sum(habits[role].flat())
    const parts = HAND_PARTS.map((part) => {
      const { chosen, expected, variance } = tally(habits[role], part)
      const use = { part, share: chosen / (choices || 1), even: expected / (choices || 1) }
      const surprise = Math.abs(chosen - expected) / Math.sqrt(variance)
      if (surprise >= LEAST_SURPRISE && Math.abs(use.share - use.even) >= LEAST_GAP) {
        marked.push({ tell: { ...use, role, leaning: chosen > expected ? 'often' : 'seldom' }, surprise })
      }
      return use
    })
    return { choices: Math.round(choices), parts }
  })
  const telling = marked.sort((a, b) => b.surprise - a.surprise).map(({ tell }) => tell)
  return { duels: habits.duels, roles: { attack, defence }, telling: telling.slice(0, MOST_TOLD) }
}
