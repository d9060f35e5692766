import type { DuelRound } from '../../shared/duel/types'
import { other } from '../../shared/table/seats'
import { t } from '../locales'
import type { SeatLabels } from '../table/seat-labels'
import { withLetters } from './card-keys'
import type { AttackSecrecy } from './hotseat/attack-secrecy.svelte'
import type { DuelScene } from './scene.svelte'

/** The damage that a round did to its defender, in words. */
export function describeDamage({ attacker, damage }: DuelRound, { you, occupants }: SeatLabels): string {
  if (damage === 0) return t.duel.blocked
  return other(attacker) === you
    ? t.duel.youTake(damage)
    : t.duel.takes(occupants[other(attacker)].name, damage)
}

interface PromptText {
  text: string
  hint?: string
}

/** The prompt under the play area. */
export function promptOf(
  { view, phase, revealed, cardsInPlay, nextTurn }: DuelScene,
  labels: SeatLabels,
  { handOver, isShowing }: Pick<AttackSecrecy, 'handOver' | 'isShowing'>,
): PromptText {
  const [attacker, defender] = [view.attacker, other(view.attacker)].map(
    (seat) => labels.occupants[seat].name,
  )
  const hand = view.hands[cardsInPlay === 0 ? view.attacker : other(view.attacker)]
  const keysHint = withLetters(t.duel.keysHint, hand)

  if (phase === 'dealing' || phase === 'turning') return { text: t.table.dealing }
  if (revealed) return { text: describeDamage(revealed, labels) }
  if (cardsInPlay === 2) return { text: t.duel.revealing }
  if (labels.mode === 'hotseat') {
    if (cardsInPlay === 0 && isShowing)
      return { text: t.hotseat.lookAway(defender, attacker), hint: keysHint }
    if (cardsInPlay === 0)
      return { text: t.hotseat.attackAs(attacker), hint: withLetters(t.hotseat.byKey, hand) }
    if (!handOver) return { text: t.hotseat.defendAs(defender), hint: keysHint }
    const hint = handOver === 'click' ? t.hotseat.pointerHint : t.hotseat.lookBackHint
    return { text: t.hotseat.attackLaid(defender), hint }
  }
  if (labels.mode === 'solo' && nextTurn === labels.you) {
    return { text: cardsInPlay === 0 ? t.duel.chooseAttack : t.duel.chooseDefence, hint: keysHint }
  }
  return { text: cardsInPlay === 0 ? t.duel.attacks(attacker) : t.duel.defends(defender) }
}
