import type { BlackjackView } from '../../shared/blackjack/types'
import type { Seat } from '../../shared/table/seats'
import { t } from '../locales'
import type { SeatLabels } from '../table/seat-labels'
import type { BlackjackScene } from './scene.svelte'

/** The prompt between the hands. It says only what both players may know. */
export function promptOf(
  { view, event, dealing }: BlackjackScene,
  { occupants, you, mode }: SeatLabels,
): string {
  const nameOf = (seat: Seat): string | null => (seat === you ? null : occupants[seat].name)
  if (dealing) return t.table.dealing
  if (event)
    return event.type === 'showdown'
      ? t.blackjack.events.showdown
      : t.blackjack.events[event.type](nameOf(event.seat))
  if (view.turn === null) return t.blackjack.roundOver
  if (mode === 'hotseat') return t.blackjack.hitOrStand(occupants[view.turn].name)
  return mode === 'solo' && view.turn === you
    ? t.blackjack.hitOrStand(null)
    : t.table.thinking(occupants[view.turn].name)
}

/** A hand as it is read aloud: the cards that show, and the total or else the number of cards. */
export function spokenHand({ hands, totals }: BlackjackView, { occupants }: SeatLabels, seat: Seat): string {
  const total = totals[seat]
  const shown = hands[seat].flatMap((card) => (card === null ? [] : t.blackjack.cardName(card)))
  const size = total
    ? t.blackjack.total(total.points, total.soft)
    : t.blackjack.cardsInAll(hands[seat].length)
  return t.blackjack.spokenHand(occupants[seat].name, [...shown, size])
}
