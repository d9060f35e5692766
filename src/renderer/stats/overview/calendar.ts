import { sum } from '../../../shared/platform/collections'
import { addDays, weekdayOf } from '../../../shared/platform/dates'
import type { DayPlayed } from '../../../shared/stats/overview'
import { GAME_IDS } from '../../app/app-state.svelte'
import { gameMessages, t } from '../../locales'

export const WEEKS = 53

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
  const onOrBefore = (days: number): string =>
    played.findLast((date) => date <= addDays(from, days)) ?? played[0]
  const onOrAfter = (days: number): string =>
    played.find((date) => date >= addDays(from, days)) ?? played[played.length - 1]
  return {
    ArrowUp: () => onOrBefore(-1),
    ArrowDown: () => onOrAfter(1),
    ArrowLeft: () => onOrBefore(-7),
    ArrowRight: () => onOrAfter(7),
    Home: () => played[0],
    End: () => played.at(-1),
  }[key]?.()
}
