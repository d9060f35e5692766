/** Format 1's Custom ran from Medium, which is about level 4, to Expert. The nearest level takes its place. */
export function botFrom1(bot: unknown, strength: unknown): unknown {
  if (bot !== 'custom') return bot
  const share = typeof strength === 'number' && strength >= 0 && strength <= 1 ? strength : 0.5
  return `level-${Math.round(4 + 6 * share)}`
}

/** Format 1 kept one bot level, strength and coach switch for all players. `moveSharedPreferences` gives them to one. */
export function settingsFrom1(settings: Record<string, unknown>): object {
  const { duelBot, blackjackBot, strength, duelCoach, blackjackCoach, ...rest } = settings
  const sharedPreferences = {
    duel: { bot: botFrom1(duelBot, strength), coach: duelCoach },
    blackjack: { bot: blackjackBot, coach: blackjackCoach },
  }
  return { ...rest, sharedPreferences }
}
