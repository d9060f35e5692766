// Each function takes data as one format stored them, before any schema has seen them.

interface OccupantV1 {
  kind: 'person' | 'bot' | 'script'
  id: string
  strength?: number
}

interface TableV1 {
  match: object
  series: { wins: [number, number]; draws: number }
}

interface PlayerV1 {
  setups: Record<string, { seats: OccupantV1[] }>
  tables: Record<string, TableV1>
}

function mapValues<T>(record: Record<string, T>, change: (value: T) => unknown): object {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]))
}

/** Format 1 kept no preferences for a player, but their last set-up shows the bot that they chose. */
function preferencesFromSetup({ seats }: { seats: OccupantV1[] }): object {
  const bot = seats.some(({ kind }) => kind === 'person')
    ? seats.find(({ kind }) => kind === 'bot')
    : undefined
  return bot ? { bot: bot.id, ...(bot.strength !== undefined && { strength: bot.strength }) } : {}
}

function tableFrom1(table: TableV1): object {
  const { wins, draws } = table.series
  return { ...table, match: { ...table.match, personMoved: wins[0] + wins[1] + draws > 0 } }
}

export function profileFrom1(profile: { players: PlayerV1[] }): object {
  const players = profile.players.map((player) => ({
    ...player,
    preferences: mapValues(player.setups, preferencesFromSetup),
    tables: mapValues(player.tables, tableFrom1),
  }))
  return { ...profile, players }
}

export function settingsFrom1(settings: Record<string, unknown>): object {
  const { duelBot, blackjackBot, strength, duelCoach, blackjackCoach, ...rest } = settings
  const sharedPreferences = {
    duel: { bot: duelBot, strength, coach: duelCoach },
    blackjack: { bot: blackjackBot, coach: blackjackCoach },
  }
  return { ...rest, sharedPreferences }
}
