import type { BotRef } from '../../../shared/arena/contests'
import { TRIAL_SEED } from '../../../shared/arena/versions'
import { arena } from '../arena.svelte'
import type { BotDocument } from './document.svelte'

export function playTrial({ game, botRef }: BotDocument, opponent: BotRef): Promise<void> {
  return arena.play({ game, botRefs: [botRef, opponent], games: null, seed: TRIAL_SEED, trial: true })
}
