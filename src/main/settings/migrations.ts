/** Format 1 kept one bot level, strength and coach switch for all players. `moveSharedPreferences` gives them to one. */
export function settingsFrom1(settings: Record<string, unknown>): object {
  const { duelBot, blackjackBot, strength, duelCoach, blackjackCoach, ...rest } = settings
  const sharedPreferences = {
    duel: { bot: duelBot, strength, coach: duelCoach },
    blackjack: { bot: blackjackBot, coach: blackjackCoach },
  }
  return { ...rest, sharedPreferences }
}
