import type { Grade } from '../../../shared/duel/analysis'
import type { Seat } from '../../../shared/table/seats'
import { t } from '../../locales'
import { number, percent } from '../../locales/format'
import type { SeatLabels } from '../../table/seat-labels'

/** The marks are those of chess. A sound card has none. */
export const GRADES: Record<Grade, { mark: string; colour: string }> = {
  sound: { mark: '', colour: 'var(--quiet)' },
  goodRead: { mark: '!', colour: 'var(--good)' },
  inaccuracy: { mark: '?!', colour: 'var(--gold-light)' },
  mistake: { mark: '?', colour: 'var(--bad)' },
  blunder: { mark: '??', colour: 'var(--bad)' },
}

export function chancesTitle({ you, occupants }: SeatLabels, seat: Seat): string {
  return seat === you ? t.duel.coach.yourChances : t.duel.coach.chancesOf(occupants[seat].name)
}

/** A player's name, or null for the one who is spoken to as "you". */
export function whoIs({ you, occupants }: SeatLabels, seat: Seat): string | null {
  return seat === you ? null : occupants[seat].name
}

function tenths(points: number): number {
  return Math.round(points * 10)
}

export function formatChances(points: number): string {
  return percent(tenths(points) / 1000, 1)
}

/** A change in the chances, with its sign. */
export function formatChange(points: number): string {
  const options = { signDisplay: 'exceptZero', minimumFractionDigits: 1, maximumFractionDigits: 1 } as const
  return number(points, options).replace('-', '−')
}

/** A card that is picked at all never shows as 0%. */
export function formatShare(share: number): string {
  return share < 0.005 ? `<${percent(0.01)}` : percent(share)
}

/**
 * The parts of a change in the chances, rounded to a tenth of a point so that they still add up. Luck absorbs
 * the rounding error, since it is the remainder anyway.
 */
export function roundedParts(before: number, after: number, yourCost: number, theirCost: number): number[] {
  const [from, to, yours, theirs] = [before, after, yourCost, theirCost].map(tenths)
  return [-yours, theirs, to - from + yours - theirs].map((part) => part / 10)
}
