// Builds a long history with the app's own statistics and wallet code, for the benchmark and for screenshots.
import { GAMES } from '../src/main/games'
import { Random } from '../src/main/platform/random'
import { activePlayer, addPlayer } from '../src/main/players/players'
import { profileFormat } from '../src/main/players/profile'
import { exactOdds } from '../src/main/slots/engine/odds'
import { recordSpin } from '../src/main/slots/engine/record'
import { Slot } from '../src/main/slots/engine/slot'
import { refilled, withSpin } from '../src/main/slots/wallet'
import { addReviews, reviewRecord } from '../src/main/stats/luck-and-skill'
import { recordGame, recordMatch } from '../src/main/stats/record-results'
import { rulesOf } from '../src/main/table/engine/transcripts'
import { learnFrom } from '../src/main/table/habits'
import * as lifecycle from '../src/main/table/lifecycle'
import { tableTasks, type TableThread } from '../src/main/table/tasks'
import { GAME_IDS, type GameId } from '../src/shared/games'
import type { Profile } from '../src/shared/players/profile-schema'
import { DEFAULT_MACHINE } from '../src/shared/slots/default-machine'
import type { Occupant, Table } from '../src/shared/table/schemas'

/** Runs the table worker's tasks on this thread. */
const inlineThread = { call: async (task, input) => tableTasks[task](input as never) } as TableThread

const ROUNDS_IN_MATCH = 5
const MINUTES_A_GAME = 37
/** The spins after these repeat them. */
const SPIN_POOL = 100_000

interface Lifetime {
  games: number
  spins: number
  /** How many different games of each kind are really played and reviewed. The rest repeat them. */
  pool?: number
  seed?: number
}

/** A person plays as Hard does, but for an occasional random move. */
function playOut(start: Table, random: Random): Table {
  const rules = rulesOf(start.game)
  let table = start
  for (let seat = lifecycle.turnOf(table); seat !== null; seat = lifecycle.turnOf(table)) {
    const { kind, id } = table.seats[seat]
    const state = lifecycle.stateOf(table)
    const person = kind === 'person'
    const request = { game: table.game, bot: person ? 'hard' : id, seat, view: rules.view(state, seat) }
    const isRandom = person && !table.coached[seat] && random.fraction() < 0.1
    const move = isRandom
      ? random.pick(rules.legalMoves(state))
      : tableTasks.botMove({ ...request, seed: random.word() })
    table = lifecycle.withMove(table, seat, move)
  }
  return table
}

/** Real games against every level and a friend: in whole matches if the game has them. */
function playPool({ players }: Profile, game: GameId, size: number, random: Random): Table[] {
  const [you, friend] = players.map(({ id }): Occupant => ({ kind: 'person', id }))
  const bots = GAMES[game].bots.map(({ id }): Occupant => ({ kind: 'bot', id }))
  const length = lifecycle.inMatch({ game, length: null }) ? ROUNDS_IN_MATCH : null
  const pool: Table[] = []
  while (pool.length < size) {
    const last = pool.at(-1)
    const seats = [you, random.pick([...bots, friend])] as const
    const table =
      last?.length && !last.verdict
        ? lifecycle.nextGame(last, random)
        : lifecycle.newMatch({ game, seats, length }, random.pick([0, 1]), random)
    pool.push(playOut({ ...table, coached: [random.fraction() < 0.2, false] }, random))
  }
  return pool
}

async function addGames(profile: Profile, game: GameId, count: number, size: number, random: Random) {
  const pool = playPool(profile, game, Math.min(count, size), random)
  const results = pool.map((table) => lifecycle.resultOf(table))
  const seatReviews: Awaited<ReturnType<typeof reviewRecord>>[] = []
  for (let played = 0; played < count; played++) {
    const index = played < pool.length ? played : random.below(pool.length)
    const [table, result] = [pool[index], results[index]]
    if (!result) throw new Error('A game was not played out')
    const id = (GAME_IDS.length * played + GAME_IDS.indexOf(game)).toString(16).padStart(12, '0')
    recordGame(profile, { ...table, id }, result)
    if (table.verdict) recordMatch(profile, table, table.verdict.winner)
    const record = profile.records[profile.records.length - 1]
    record.finishedAt -= (count - played) * MINUTES_A_GAME * 60_000 + random.below(1e6)
    if (played < pool.length) {
      learnFrom(profile, table)
      seatReviews.push(await reviewRecord(inlineThread, record))
    }
    addReviews(profile, record, seatReviews[index])
  }
}

function addSpins(profile: Profile, count: number, random: Random): void {
  const player = activePlayer(profile)
  const odds = exactOdds(DEFAULT_MACHINE).find(({ bet }) => bet === player.wallet.bet)
  if (!odds) throw new Error('The machine does not take the first bet')
  const slot = new Slot(DEFAULT_MACHINE, odds.bet)
  const [start, span] = [Date.now() - 3e9, 3e9]
  const pool = Array.from({ length: Math.min(count, SPIN_POOL) }, () => recordSpin(slot, random))
  let { wallet } = player
  for (let spin = 0; spin < count; spin++) {
    if (wallet.balance < odds.bet) wallet = refilled(wallet)
    wallet = withSpin(wallet, pool[spin % pool.length], odds, start + Math.floor((span * spin) / count))
  }
  player.wallet = { ...wallet, unseen: false }
}

/** A profile whose first player has played this many games, split evenly between the card games, and spins. */
export async function lifetime({ games, spins, pool = 150, seed = 1 }: Lifetime): Promise<Profile> {
  const profile = profileFormat('Player').fresh()
  addPlayer(profile, 'Nefertari', 'queen')
  for (const game of GAME_IDS)
    await addGames(profile, game, games / GAME_IDS.length, pool, new Random(seed, game))
  profile.records.sort((a, b) => a.finishedAt - b.finishedAt)
  addSpins(profile, spins, new Random(seed, 'slots'))
  return profile
}
