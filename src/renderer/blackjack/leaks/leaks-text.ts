import { UP_CARDS, type BlackjackLeaks, type CostlyHabit } from '../../../shared/blackjack/leaks'
import { RANKS } from '../../../shared/blackjack/types'
import { sumBy } from '../../../shared/platform/collections'
import { t } from '../../locales'
import { percent, ranges } from '../../locales/format'

const NAMED_HABITS = 5

/** A line of the ranking. The last stands for all the smaller habits, and has only a name and a cost. */
interface RankedHabit {
  name: string
  against?: string
  howOften?: string
  cost: number
}

export function upCardText(value: number): string {
  return RANKS[value - 1]
}

export function costText(cost: number, digits = 2): string {
  return `−${percent(cost, digits)}`
}

/** Such as "against 2–6, A". */
function againstText({ upCards }: CostlyHabit): string {
  if (upCards.length === UP_CARDS.length) return t.blackjackLeaks.againstAny
  const columns = upCards.map((upCard) => UP_CARDS.indexOf(upCard))
  return t.blackjackLeaks.against(ranges(columns, (column) => upCardText(UP_CARDS[column])))
}

export function hasChoices({ chart }: BlackjackLeaks): boolean {
  return chart.some(({ cells }) => cells.some(({ decisions }) => decisions > 0))
}

export function summaryText(leaks: BlackjackLeaks): string {
  const { games, cost, habits } = leaks
  if (!hasChoices(leaks)) return t.blackjackLeaks.noChoices
  if (habits.length === 0) return t.blackjackLeaks.noLeaks(games)
  return t.blackjackLeaks.summary(percent(cost, 2), games)
}

export function rankedHabits({ habits }: BlackjackLeaks): RankedHabit[] {
  const smaller = habits.length > NAMED_HABITS + 1 ? habits.slice(NAMED_HABITS) : []
  const named = habits.slice(0, habits.length - smaller.length).map((habit) => ({
    name: t.blackjackLeaks.habit[habit.move](habit),
    against: againstText(habit),
    howOften: t.blackjackLeaks.howOften(percent(habit.share), percent(habit.hardShare)),
    cost: habit.cost,
  }))
  if (smaller.length === 0) return named
  return [
    ...named,
    { name: t.blackjackLeaks.smaller(smaller.length), cost: sumBy(smaller, ({ cost }) => cost) },
  ]
}

export function describe(leaks: BlackjackLeaks): string[] {
  const lines = rankedHabits(leaks).map(({ name, against, howOften, cost }) =>
    against ? `${name} ${against}: ${costText(cost)}. ${howOften}` : `${name}: ${costText(cost)}.`,
  )
  return [summaryText(leaks), ...lines]
}
