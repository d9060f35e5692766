import type { DuelRound } from '../../shared/duel/types'
import { other } from '../../shared/table/seats'
import { t } from '../locales'
import type { SeatLabels } from '../table/seat-labels'
import type { DuelScene } from './scene.svelte'

/** What a round did, told as harm to its defender. */
export function harmOf({ attacker, damage }: DuelRound, { you, occupants }: SeatLabels): string {
  if (damage === 0) return t.duel.blocked
  return other(attacker) === you
    ? t.duel.youTake(damage)
    : t.duel.takes(occupants[other(attacker)].name, damage)
}

interface Line {
  text: string
  hint?: string
}

/** A hotseat attack that is waiting to be handed over, and how it was picked. */
type Veil = 'key' | 'pointer' | null

/** The line under the ring. */
export function promptOf(
  { view, beat, clash, played, nextTurn }: DuelScene,
  labels: SeatLabels,
  veil: Veil,
): Line {
  const [attacker, defender] = [view.attacker, other(view.attacker)].map(
    (seat) => labels.occupants[seat].name,
  )
  const laid = played.length - 2 * view.rounds.length

  if (beat === 'dealing' || beat === 'turning') return { text: t.table.dealing }
  if (clash) return { text: harmOf(clash, labels) }
  if (laid === 2) return { text: t.duel.turnOver }
  if (veil)
    return {
      text: t.duel.attackLaid(defender),
      hint: veil === 'key' ? t.duel.lookBackHint : t.duel.pointerHint,
    }
  if (labels.mode === 'hotseat') {
    if (laid === 0) return { text: t.duel.lookAway(defender, attacker), hint: t.duel.secretHint }
    return { text: t.duel.defendAs(defender), hint: t.duel.keysHint }
  }
  if (labels.mode === 'solo' && nextTurn === labels.you) {
    return { text: laid === 0 ? t.duel.chooseAttack : t.duel.chooseDefence, hint: t.duel.keysHint }
  }
  return { text: laid === 0 ? t.duel.attacks(attacker) : t.duel.defends(defender) }
}
