import type { DuelRound } from '../../../shared/duel'
import { other, type Seat } from '../../../shared/seats'
import { t } from '../../i18n/duel'
import { t as table } from '../../i18n/table'
import type { Cast } from '../table/cast'
import type { DuelScene } from './scene.svelte'

/** What a round did, told as harm to its defender. */
export function harmOf({ attacker, damage }: DuelRound, { you, sitters }: Cast): string {
  if (damage === 0) return t.blocked
  return other(attacker) === you ? t.youTake(damage) : t.takes(sitters[other(attacker)].name, damage)
}

/** The line under the ring. `chooser` is the person who may pick a card now. */
export function promptOf(
  scene: DuelScene,
  cast: Cast,
  chooser: Seat | null,
): { text: string; hint?: string } {
  const { view, beat, clash, played } = scene
  const [attacker, defender] = [view.attacker, other(view.attacker)].map((seat) => cast.sitters[seat].name)
  const laid = played.filter(({ round }) => round === view.rounds.length).length

  if (beat === 'dealing' || beat === 'turning') return { text: table.dealing }
  if (clash) return { text: harmOf(clash, cast) }
  if (view.hands[0].length === 0) return { text: t.over }
  if (laid === 2) return { text: t.turnOver }
  if (cast.mode === 'hotseat') {
    if (laid === 0) return { text: t.lookAway(defender, attacker), hint: t.secretHint }
    return chooser === null ? { text: t.attackLaid } : { text: t.defendAs(defender), hint: t.keysHint }
  }
  const seat = laid === 0 ? view.attacker : other(view.attacker)
  if (cast.mode === 'solo' && seat === cast.you) {
    return { text: laid === 0 ? t.chooseAttack : t.chooseDefence, hint: t.keysHint }
  }
  return { text: laid === 0 ? t.attacks(attacker) : t.defends(defender) }
}
