// Each function takes data as one format stored them, before any schema has seen them. What is damaged is passed
// on as far as possible, so that the schema can say where.
import { recordOf } from '../../shared/platform/collections'
import { distinctNames, isVisible } from '../../shared/players/names'
import { MAX_PLAYERS } from '../../shared/players/types'
import { botFrom1 } from '../settings/migrations'

interface OccupantV1 {
  kind: 'person' | 'bot' | 'script'
  id: string
  strength?: number
}

interface SeatedV1 {
  seats: OccupantV1[]
}

interface TableV1 extends SeatedV1 {
  match: object
  series?: { wins?: [number, number]; draws: number }
}

interface PlayerV1 {
  id: string
  name: string
  habits?: unknown
  setups: Record<string, SeatedV1>
  tables: Record<string, TableV1>
  totals?: Record<
    string,
    {
      rivalries: { opponent?: OccupantV1; name?: string }[]
      figures?: { all?: { form?: { count: number } } }
    } | null
  >
}

interface RecordV1 extends SeatedV1 {
  id: string
  game: string
  transcript: unknown
  conceded: object | null
  coached: boolean[]
  finishedAt: number
  result: unknown
  /** The seats whose statistics held it. */
  owners: number[]
  appraised: ({ accuracy: number | null; fortune: number } | null)[] | null
}

interface ProfileV1 {
  players: PlayerV1[]
  records: RecordV1[]
}

function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null
}

function objectsIn<T>(list: T[] | undefined): T[] {
  return Array.isArray(list) ? list.filter(isObject) : []
}

function mapValues<T>(record: Record<string, T>, change: (value: T) => unknown): object {
  if (!isObject(record)) return record
  return Object.fromEntries(
    Object.entries(record).map(([key, value]) => [key, isObject(value) ? change(value) : value]),
  )
}

/** Format 1 kept no preferences for a player, but their last set-up shows the bot that they chose. */
function preferencesFromSetup(setup: SeatedV1): object {
  const seats = objectsIn(setup.seats)
  const bot = seats.some(({ kind }) => kind === 'person')
    ? seats.find(({ kind }) => kind === 'bot')
    : undefined
  return bot ? { bot: botFrom1(bot.id, bot.strength) } : {}
}

/** What is still to be played gets a bot that exists. Records keep the one that they were played against. */
function withCurrentBots(seated: SeatedV1): object {
  if (!Array.isArray(seated.seats)) return seated
  const seats = seated.seats.map((seat) =>
    seat?.kind === 'bot' ? { kind: 'bot', id: botFrom1(seat.id, seat.strength) } : seat,
  )
  return { ...seated, seats }
}

function tableFrom1(table: TableV1): object {
  const { wins = [0, 0], draws = 0 } = table.series ?? {}
  return { ...withCurrentBots(table), match: { ...table.match, personMoved: wins[0] + wins[1] + draws > 0 } }
}

/** Format 1 took invisible names, and names that differed only in invisible characters. */
function withVisibleNames(players: PlayerV1[], fallback: string): PlayerV1[] {
  const named = players.filter(({ name }) => typeof name === 'string' && name.trim() !== '')
  const names = distinctNames(
    named.map(({ name }) => name),
    fallback,
  )
  return players.map((player) => ({ ...player, name: names[named.indexOf(player)] ?? player.name }))
}

/** Format 1 kept a removed player's name in each rivalry, as it was at its last game. The latest game decides. */
function removedPlayers(players: PlayerV1[], records: ProfileV1['records'], fallback: string): object[] {
  const latestGames = new Map<string, number>()
  objectsIn(records).forEach(({ game, seats }, index) => {
    const ids = objectsIn(seats).map(({ id }) => id)
    if (ids.length === 2) latestGames.set([game, ...ids.sort()].join(), index)
  })
  const mentions = players.flatMap((player) =>
    Object.entries(player.totals ?? {}).flatMap(([game, totals]) =>
      objectsIn(totals?.rivalries).flatMap(({ opponent, name }) => {
        if (!opponent || typeof name !== 'string' || players.some(({ id }) => id === opponent.id)) return []
        const when = latestGames.get([game, ...[player.id, opponent.id].sort()].join()) ?? -1
        return { id: opponent.id, name: isVisible(name) ? name : fallback, when }
      }),
    ),
  )
  const latest = new Map(mentions.sort((a, b) => a.when - b.when).map(({ id, name }) => [id, { id, name }]))
  return [...latest.values()]
}

/** Format 1 kept the latest games of all players in one list. Each player's own now wait to be archived. */
function historyFrom1({ id: playerId, totals }: PlayerV1, game: string, records: RecordV1[]): object {
  const opponents = new Map<string, number>()
  const pending = records.flatMap((record) => {
    const { id, seats, transcript, conceded, coached, finishedAt, result, owners, appraised } = record
    const seat = owners.find((owner) => seats[owner].id === playerId)
    if (record.game !== game || seat === undefined) return []
    const key = JSON.stringify(seats[1 - seat])
    const opponent = opponents.get(key) ?? opponents.size
    opponents.set(key, opponent)
    const review = appraised?.[seat]
    return {
      ...{ id, order: finishedAt, finishedAt, opponent, seat, transcript, result },
      ...(conceded && { conceded }),
      ...(coached[seat] && { coached: true }),
      ...(review && { review: { accuracy: review.accuracy, luck: review.fortune } }),
    }
  })
  pending.sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1))
  const dropped = (totals?.[game]?.figures?.all?.form?.count ?? 0) - pending.length
  const gaps = dropped > 0 ? [{ from: 0, to: pending.at(0)?.order ?? Date.now(), entries: dropped }] : []
  return {
    opponents: [...opponents.keys()].map((key) => JSON.parse(key)),
    parts: [],
    pending,
    gaps,
    starred: [],
  }
}

export function profileFrom1({ records, ...profile }: ProfileV1, fallbackName: string): object {
  const { players } = profile
  if (players.length > MAX_PLAYERS || !players.every(isObject)) throw new Error('Not a list of players')
  return {
    ...profile,
    players: withVisibleNames(players, fallbackName).map((player) => ({
      ...player,
      preferences: mapValues(player.setups, preferencesFromSetup) ?? {},
      habits: { duel: player.habits },
      histories: recordOf(['duel', 'blackjack'], (game) => historyFrom1(player, game, records)),
      setups: mapValues(player.setups, withCurrentBots),
      tables: mapValues(player.tables, tableFrom1),
    })),
    removed: removedPlayers(players, records, fallbackName),
    botVersions: {},
  }
}
