import type { Role } from '../../../shared/duel/analysis'
import type { Habits } from '../../../shared/duel/habits-schema'
import { DUEL_CARDS, type DuelRound } from '../../../shared/duel/types'
import type { Seat } from '../../../shared/table/seats'
import { normalised, type Mix } from './solver/matrix-game'
import { placesChosen, standingsThrough } from './standings'

/** Each new choice fades the older ones from a hand of that size, so a row never adds up to more than 500. */
const FADE = 0.998
/** In foreseeing a choice, how many choices' weight goes to the habits at all sizes of hand, and to none. */
const GENERAL_WEIGHT = 4
const EVEN_WEIGHT = 3

const noCounts = (): number[][] => Array.from({ length: DUEL_CARDS }, (_, row) => Array(row + 1).fill(0))

export const NO_HABITS: Habits = { duels: 0, attack: noCounts(), defence: noCounts() }

/** Adds what the player in `seat` chose in one duel, which need not have been played out. */
export function learn(habits: Habits, rounds: readonly DuelRound[], seat: Seat): Habits {
  if (rounds.length === 0) return habits
  const learnt = { duels: habits.duels + 1, attack: [...habits.attack], defence: [...habits.defence] }
  const standings = standingsThrough(DUEL_CARDS, rounds[0].attacker, rounds, seat)
  rounds.forEach((round, index) => {
    const { mine, attacking } = standings[index]
    if (mine.length === 1) return
    const rows = learnt[attacking ? 'attack' : 'defence']
    const chosen = placesChosen(standings[index], round).mine
    rows[mine.length - 1] = rows[mine.length - 1].map((count, place) => {
      return Math.floor(count * FADE * 1000 + (place === chosen ? 1000 : 0)) / 1000
    })
  })
  return learnt
}

/** How the player is likely to choose from a hand of `size` cards. */
export function foresee(habits: Habits, role: Role, size: number): Mix {
  const general = normalised(stretched(habits[role], size).map((count) => count + EVEN_WEIGHT / size))
  return normalised(habits[role][size - 1].map((count, place) => count + GENERAL_WEIGHT * general[place]))
}

/** All the rows laid over one hand of `size` cards, so that a few duels already show a leaning. */
function stretched(rows: readonly (readonly number[])[], size: number): number[] {
  const counts = new Array<number>(size).fill(0)
  for (const row of rows) {
    row.forEach((count, place) => {
      const [from, to] = [(place * size) / row.length, ((place + 1) * size) / row.length]
      for (let under = Math.floor(from); under < to; under++) {
        counts[under] += (count * (Math.min(to, under + 1) - Math.max(from, under))) / (to - from)
      }
    })
  }
  return counts
}
