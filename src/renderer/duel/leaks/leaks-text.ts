import { ROLES, type Role } from '../../../shared/duel/analysis'
import type { CostlyPosition, DuelLeaks } from '../../../shared/duel/leaks'
import { t } from '../../locales'
import { fixed, listed, percent, ranges } from '../../locales/format'
import { formatChange, formatShare } from '../review/format'

/** Rounded down, so that only faultless play shows as 100%. */
export function accuracyText(accuracy: number): string {
  return percent(Math.floor(accuracy) / 100)
}

export function summaryText({ accuracy, cost, games }: DuelLeaks): string {
  if (accuracy === null) return t.duelLeaks.noChoices
  return t.duelLeaks.summary(accuracyText(accuracy), fixed(cost, 1), games)
}

export function positionText({ round, role, lead }: CostlyPosition): string {
  const { position, roles, level, ahead, behind } = t.duelLeaks
  return position(round, roles[role], lead === 0 ? level : lead > 0 ? ahead(lead) : behind(-lead))
}

export function handsText({ hand, opponentHand }: CostlyPosition): string {
  return t.duelLeaks.hands(ranges(hand), ranges(opponentHand))
}

/** What the bot did, and what strong play does. */
export function choiceText({ card, played, met, strong }: CostlyPosition): string {
  const cards = strong.map((each) => t.duelLeaks.strongCard(each.card, formatShare(each.share)))
  return `${t.duelLeaks.played(card, played, met)} ${t.duelLeaks.strong(listed(cards, 'disjunction'))}`
}

export function costText({ cost }: CostlyPosition): string {
  return t.duelLeaks.cost(formatChange(-cost))
}

function describeRole({ roles }: DuelLeaks, role: Role): string[] {
  const { overall, rounds } = roles[role]
  if (overall === null) return []
  const line = t.duelLeaks.roleAccuracy(t.duelTells.roles[role], accuracyText(overall))
  const least = Math.min(...rounds.map((accuracy) => accuracy ?? 100))
  if (least === 100) return [line]
  return [`${line} ${t.duelLeaks.weakestRound(rounds.indexOf(least) + 1, accuracyText(least))}`]
}

export function describe(leaks: DuelLeaks): string[] {
  const positions = leaks.positions.map((position) => {
    const heading = `${positionText(position)}: ${costText(position)} ${t.duelLeaks.eachTime}.`
    return `${heading} ${handsText(position)} ${choiceText(position)}`
  })
  return [summaryText(leaks), ...ROLES.flatMap((role) => describeRole(leaks, role)), ...positions]
}
