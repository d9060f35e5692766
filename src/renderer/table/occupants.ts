import type { GameId } from '../../shared/games'
import type { Standing } from '../../shared/stats/totals-schema'
import { matchedLevel } from '../../shared/table/ladder'
import type { Occupant, Setup } from '../../shared/table/schemas'
import { bySeat, type Pair } from '../../shared/table/seats'
import { people } from '../../shared/table/types'
import { appState, changePreferences, playerWith, preferencesOf } from '../app/app-state.svelte'

/** The preferred bot of a player who leaves the choice to Parlour, as a newcomer does. */
export const MATCH_ME = ''

/** Whose preferences apply: those of a lone person in these seats, or else the active player's. */
function preferencesOwner(seats?: Pair<Occupant>): string {
  const seated = seats?.filter(({ kind }) => kind === 'person') ?? []
  return seated.length === 1 ? seated[0].id : appState.players.active
}

export function standingOf(game: GameId, seats?: Pair<Occupant>): Standing | undefined {
  return playerWith(preferencesOwner(seats))?.standings[game]
}

export function hasLadder(game: GameId): boolean {
  return appState.games[game].ladder.length > 0
}

export function isLevel(game: GameId, occupant?: Occupant): boolean {
  return occupant?.kind === 'bot' && appState.games[game].ladder.some(({ id }) => id === occupant.id)
}

/** The built-in bots that are not on the ladder, from the weakest to the strongest. */
export function classicBots(game: GameId): Occupant[] {
  const bots = appState.games[game].bots.map(({ id }): Occupant => ({ kind: 'bot', id }))
  return bots.filter((bot) => !isLevel(game, bot))
}

function loneBot(seats: Pair<Occupant>): Occupant | undefined {
  return people(seats).length === 1 ? seats.find(({ kind }) => kind === 'bot') : undefined
}

/** The bot that Parlour would choose: the level that suits the player, or else the weakest. */
export function suggestedBot(game: GameId, seats?: Pair<Occupant>): Occupant {
  const { bots, ladder } = appState.games[game]
  return { kind: 'bot', id: (hasLadder(game) ? matchedLevel(ladder, standingOf(game, seats)) : bots[0]).id }
}

function preferredBot(game: GameId, seats?: Pair<Occupant>): Occupant {
  const { bot } = preferencesOf(game, preferencesOwner(seats))
  const exists = appState.games[game].bots.some(({ id }) => id === bot)
  return exists ? { kind: 'bot', id: bot } : suggestedBot(game, seats)
}

/** Puts the player's preferred bot in the place of the one that they face. */
export function withPreferredBot(game: GameId, seats: Pair<Occupant>): Pair<Occupant> {
  return bySeat((seat) => (seats[seat] === loneBot(seats) ? preferredBot(game, seats) : seats[seat]))
}

/** Whether Match me picks the opponent in these seats. */
export function isMatched(game: GameId, seats: Pair<Occupant>): boolean {
  return isLevel(game, loneBot(seats)) && preferencesOf(game, preferencesOwner(seats)).bot === MATCH_ME
}

/** The seats for the next game: the same, unless Match me now picks another level. */
export function withMatchedLevel(game: GameId, seats: Pair<Occupant>): Pair<Occupant> {
  return isMatched(game, seats) ? withPreferredBot(game, seats) : seats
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
  if (last) return { ...last, seats: withPreferredBot(game, last.seats) }
  return { seats: [{ kind: 'person', id: appState.players.active }, preferredBot(game)], first: 0, length }
}

/** Keeps the bot in these seats as the player's choice, or Match me if that is what picked it. */
export async function rememberBot(game: GameId, seats: Pair<Occupant>, matched: boolean): Promise<void> {
  const bot = loneBot(seats)
  if (bot) await changePreferences(game, { bot: matched ? MATCH_ME : bot.id }, preferencesOwner(seats))
}
