import type { Role } from '../../../shared/duel/analysis'
import type { Habits } from '../../../shared/duel/habits-schema'
import { DUEL_CARDS, type DuelRound } from '../../../shared/duel/types'
import type { Seat } from '../../../shared/table/seats'
import { chosenIndexes, roundStatesThrough } from './round-states'
import { normalised, type Mix } from './solver/matrix-game'

/** Each new choice multiplies its row by this, so a row never adds up to more than 500. */
const DECAY = 0.998
/**
 * The priors of a prediction, in choices: for the counts pooled over all hand sizes, and for a uniform mix.
 */
const POOLED_WEIGHT = 4
const UNIFORM_WEIGHT = 3

const noCounts = (): number[][] => Array.from({ length: DUEL_CARDS }, (_, row) => Array(row + 1).fill(0))

export const NO_HABITS: Habits = { duels: 0, attack: noCounts(), defence: noCounts() }

/** Adds what the player in `seat` chose in one duel, which need not have been played out. */
export function learn(habits: Habits, rounds: readonly DuelRound[], seat: Seat): Habits {
  if (rounds.length === 0) return habits
  const learnt = { duels: habits.duels + 1, attack: [...habits.attack], defence: [...habits.defence] }
  const roundStates = roundStatesThrough(DUEL_CARDS, rounds[0].attacker, rounds, seat)
  rounds.forEach((round, index) => {
    const { mine, attacking } = roundStates[index]
    if (mine.length === 1) return
    const rows = learnt[attacking ? 'attack' : 'defence']
    const chosen = chosenIndexes(roundStates[index], round).mine
    rows[mine.length - 1] = rows[mine.length - 1].map((count, cardIndex) => {
      return Math.floor(count * DECAY * 1000 + (cardIndex === chosen ? 1000 : 0)) / 1000
    })
  })
  return learnt
}

/** How the player is likely to choose from a hand of `size` cards. */
export function predictMix(habits: Habits, role: Role, size: number): Mix {
  const pooled = normalised(pooledCounts(habits[role], size).map((count) => count + UNIFORM_WEIGHT / size))
  return normalised(
    habits[role][size - 1].map((count, cardIndex) => count + POOLED_WEIGHT * pooled[cardIndex]),
  )
}

/**
 * Rescales every row to a hand of `size` cards and adds them up, so that a few duels already show a habit.
 */
function pooledCounts(rows: readonly (readonly number[])[], size: number): number[] {
  const counts = new Array<number>(size).fill(0)
  for (const row of rows) {
    row.forEach((count, cardIndex) => {
      const [from, to] = [(cardIndex * size) / row.length, ((cardIndex + 1) * size) / row.length]
      for (let target = Math.floor(from); target < to; target++) {
        counts[target] += (count * (Math.min(to, target + 1) - Math.max(from, target))) / (to - from)
      }
    })
  }
  return counts
}
