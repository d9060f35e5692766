import type { Seat } from '../../../shared/seats'
import { t } from '../../i18n/blackjack'
import { t as table } from '../../i18n/table'
import type { Cast } from '../table/cast'
import type { BlackjackScene } from './scene.svelte'

/** The line between the hands. It says only what both players may know. */
export function promptOf({ view, event, dealing }: BlackjackScene, { sitters, you, mode }: Cast): string {
  const nameOf = (seat: Seat): string | null => (seat === you ? null : sitters[seat].name)
  if (dealing) return table.dealing
  if (event) return event.type === 'showdown' ? t.showdown : t[event.type](nameOf(event.seat))
  if (view.turn === null) return t.roundOver
  if (mode === 'hotseat') return t.hitOrStand(sitters[view.turn].name)
  return mode === 'solo' && view.turn === you ? t.hitOrStand(null) : table.thinking(sitters[view.turn].name)
}
