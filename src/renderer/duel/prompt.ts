import type { DuelRound } from '../../shared/duel/types'
import { other } from '../../shared/table/seats'
import { t } from '../locales'
import type { Cast } from '../table/seat-labels'
import type { DuelScene } from './scene.svelte'

/** What a round did, told as harm to its defender. */
export function harmOf({ attacker, damage }: DuelRound, { you, sitters }: Cast): string {
  if (damage === 0) return t.duel.blocked
  return other(attacker) === you
    ? t.duel.youTake(damage)
    : t.duel.takes(sitters[other(attacker)].name, damage)
}

interface Line {
  text: string
  hint?: string
}

/** A hotseat attack that is waiting to be handed over, and how it was picked. */
type Veil = 'key' | 'pointer' | null

/** The line under the ring. */
export function promptOf({ view, beat, clash, played, nextTurn }: DuelScene, cast: Cast, veil: Veil): Line {
  const [attacker, defender] = [view.attacker, other(view.attacker)].map((seat) => cast.sitters[seat].name)
  const laid = played.length - 2 * view.rounds.length

  if (beat === 'dealing' || beat === 'turning') return { text: t.table.dealing }
  if (clash) return { text: harmOf(clash, cast) }
  if (laid === 2) return { text: t.duel.turnOver }
  if (veil)
    return {
      text: t.duel.attackLaid(defender),
      hint: veil === 'key' ? t.duel.lookBackHint : t.duel.pointerHint,
    }
  if (cast.mode === 'hotseat') {
    if (laid === 0) return { text: t.duel.lookAway(defender, attacker), hint: t.duel.secretHint }
    return { text: t.duel.defendAs(defender), hint: t.duel.keysHint }
  }
  if (cast.mode === 'solo' && nextTurn === cast.you) {
    return { text: laid === 0 ? t.duel.chooseAttack : t.duel.chooseDefence, hint: t.duel.keysHint }
  }
  return { text: laid === 0 ? t.duel.attacks(attacker) : t.duel.defends(defender) }
}
