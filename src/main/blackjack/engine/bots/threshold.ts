import type { BotSpec } from '../../../table/engine/bot'

/** A bot that stands on `points` or more, soft totals included. */
export function thresholdBot(points: number): BotSpec<'blackjack'>['create'] {
  return ({ seat }) => ({ move: ({ totals }) => ((totals[seat]?.points ?? 0) < points ? 'hit' : 'stand') })
}
