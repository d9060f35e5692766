import type { DuelRound } from '../../../shared/duel'
import { other } from '../../../shared/seats'
import { t } from '../../i18n/duel'
import { t as table } from '../../i18n/table'
import type { Cast } from '../table/cast'
import type { DuelScene } from './scene.svelte'

/** What a round did, told as harm to its defender. */
export function harmOf({ attacker, damage }: DuelRound, { you, sitters }: Cast): string {
  if (damage === 0) return t.blocked
  return other(attacker) === you ? t.youTake(damage) : t.takes(sitters[other(attacker)].name, damage)
}

interface Line {
  text: string
  hint?: string
}

/** A hotseat attack that is waiting to be handed over, and how it was picked. */
type Veil = 'key' | 'pointer' | null

/** The line under the ring. */
export function promptOf({ view, beat, clash, played }: DuelScene, cast: Cast, veil: Veil): Line {
  const [attacker, defender] = [view.attacker, other(view.attacker)].map((seat) => cast.sitters[seat].name)
  const laid = played.length - 2 * view.rounds.length

  if (beat === 'dealing' || beat === 'turning') return { text: table.dealing }
  if (clash) return { text: harmOf(clash, cast) }
  if (laid === 2) return { text: t.turnOver }
  if (veil) return { text: t.attackLaid(defender), hint: veil === 'key' ? t.lookBackHint : t.pointerHint }
  if (cast.mode === 'hotseat') {
    if (laid === 0) return { text: t.lookAway(defender, attacker), hint: t.secretHint }
    return { text: t.defendAs(defender), hint: t.keysHint }
  }
  const seat = laid === 0 ? view.attacker : other(view.attacker)
  if (cast.mode === 'solo' && seat === cast.you) {
    return { text: laid === 0 ? t.chooseAttack : t.chooseDefence, hint: t.keysHint }
  }
  return { text: laid === 0 ? t.attacks(attacker) : t.defends(defender) }
}
