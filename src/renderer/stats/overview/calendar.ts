import { sum } from '../../../shared/platform/collections'
import { addDays, weekdayOf } from '../../../shared/platform/dates'
import type { DayPlayed } from '../../../shared/stats/overview'
import { GAME_IDS } from '../../app/app-state.svelte'
import { gameMessages, t } from '../../locales'

export const WEEKS = 53
const KEY_STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -7, ArrowRight: 7 }

/** Every date from a Monday to today, which is in the last of the weeks. */
export function datesUpTo(today: string): string[] {
  const length = 7 * (WEEKS - 1) + weekdayOf(today) + 1
  return Array.from({ length }, (_, index) => addDays(today, index + 1 - length))
}

export function gamesOn({ games }: DayPlayed): number {
  return sum(Object.values(games))
}

/** Such as "3 duels, 40 spins". Empty if nothing was played. */
export function playedText({ games, spins }: Pick<DayPlayed, 'games' | 'spins'>): string {
  return [
    ...GAME_IDS.filter((game) => games[game] > 0).map((game) => gameMessages(game).stats.count(games[game])),
    ...(spins > 0 ? [t.statsSlots.spinCount(spins)] : []),
  ].join(', ')
}

/** The day played that a key leads to. Up and down go by one, and left and right by at least a week. */
export function dateAfterKey(key: string, from: string, played: readonly string[]): string | undefined {
  if (key === 'Home' || key === 'End') return played.at(key === 'Home' ? 0 : -1)
  const days = KEY_STEPS[key]
  if (!days) return
  const aim = addDays(from, days)
  return days < 0
    ? (played.findLast((date) => date <= aim) ?? played[0])
    : (played.find((date) => date >= aim) ?? played.at(-1))
}
