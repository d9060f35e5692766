import type { GameId } from '../../shared/games'
import type { Occupant, Setup } from '../../shared/table/schemas'
import { bySeat, type Pair } from '../../shared/table/seats'
import { people } from '../../shared/table/types'
import { appState, changePreferences, preferencesOf } from '../app/app-state.svelte'

/** Whose preferences apply: those of a lone person in these seats, or else the active player's. */
function preferencesOwner(seats?: Pair<Occupant>): string {
  const seated = seats?.filter(({ kind }) => kind === 'person') ?? []
  return seated.length === 1 ? seated[0].id : appState.players.active
}

/** From the weakest to the strongest. One with a strength to set comes at the strength last chosen. */
export function builtInOccupants(game: GameId, seats?: Pair<Occupant>): Occupant[] {
  const { strength } = preferencesOf(game, preferencesOwner(seats))
  return appState.games[game].bots.map(({ id, adjustable }) => ({
    kind: 'bot',
    id,
    ...(adjustable && { strength }),
  }))
}

function loneBot(seats: Pair<Occupant>): Occupant | undefined {
  return people(seats).length === 1 ? seats.find(({ kind }) => kind === 'bot') : undefined
}

function preferredBot(game: GameId, seats?: Pair<Occupant>): Occupant {
  const bots = builtInOccupants(game, seats)
  return bots.find(({ id }) => id === preferencesOf(game, preferencesOwner(seats)).bot) ?? bots[0]
}

/** The player's preferred bot takes the seat of a user's bot that is not among `scripts`. */
export function withoutGoneBots(game: GameId, setup: Setup, scripts: readonly string[]): Setup {
  const isGone = ({ kind, id }: Occupant): boolean => kind === 'script' && !scripts.includes(id)
  const { seats } = setup
  return {
    ...setup,
    seats: bySeat((seat) => (isGone(seats[seat]) ? preferredBot(game, seats) : seats[seat])),
  }
}

/** The last choices, with the player's preferred bot; for a new player, themselves against that bot. */
export function offeredSetup(game: GameId, last: Setup | null, length: number | null): Setup {
  const bot = preferredBot(game, last?.seats)
  if (!last) return { seats: [{ kind: 'person', id: appState.players.active }, bot], first: 0, length }
  const swap = (occupant: Occupant): Occupant => (occupant === loneBot(last.seats) ? bot : occupant)
  return { ...last, seats: [swap(last.seats[0]), swap(last.seats[1])] }
}

export async function rememberBot(game: GameId, seats: Pair<Occupant>): Promise<void> {
  const bot = loneBot(seats)
  if (bot?.kind === 'bot')
    await changePreferences(game, { bot: bot.id, strength: bot.strength }, preferencesOwner(seats))
}
