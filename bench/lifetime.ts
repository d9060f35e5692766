// Builds a long history with the app's own statistics and wallet code, for the benchmark and for screenshots.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ARCHIVE_FOLDER } from '../src/main/archive/archive'
import { historiesOf, isGame } from '../src/main/archive/history'
import { PART_ENTRIES, PartFiles } from '../src/main/archive/part-files'
import { GAMES } from '../src/main/games'
import { Random } from '../src/main/platform/random'
import { encode } from '../src/main/platform/storage/format'
import { activePlayer, addPlayer } from '../src/main/players/players'
import { profileFormat } from '../src/main/players/profile'
import { exactOdds } from '../src/main/slots/engine/odds'
import { recordSpin } from '../src/main/slots/engine/record'
import { Slot } from '../src/main/slots/engine/slot'
import { refilled, withSpin } from '../src/main/slots/wallet'
import { reviewEntry, type Reviewed } from '../src/main/stats/luck-and-skill'
import { recordGame, recordMatch } from '../src/main/stats/record-results'
import { addReview } from '../src/main/stats/review-queue'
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
const DAY_MS = 86_400_000
/** The spins after these repeat them. */
const SPIN_POOL = 100_000

interface Lifetime {
  games: number
  spins: number
  /** How long ago the first was played. */
  days?: number
  /** How many different games of each kind are really played and reviewed. The rest repeat them. */
  pool?: number
  seed?: number
}

/** Half of each falls in the last year, which is far more than anyone can play. */
export const LONG_LIVES = [
  { name: '100,000 games', games: 1e5, spins: 1e5, days: 730 },
  { name: 'A million games', games: 1e6, spins: 1e6, days: 730 },
]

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
export function playPool({ players }: Profile, game: GameId, size: number, random: Random): Table[] {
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

/** The games are dated evenly up to now, and archived as they come. */
async function addGames(
  profile: Profile,
  files: PartFiles,
  game: GameId,
  { games, days, pool: size }: Required<Lifetime>,
  random: Random,
) {
  const count = games / GAME_IDS.length
  const pool = playPool(profile, game, Math.min(count, size), random)
  const results = pool.map((table) => lifecycle.resultOf(table))
  const reviews = new Map<string, Reviewed>()
  const [now, interval] = [Date.now(), (days * DAY_MS) / count]
  for (let played = 0; played < count; played++) {
    const index = played < pool.length ? played : random.below(pool.length)
    const [table, result] = [pool[index], results[index]]
    if (!result) throw new Error('A game was not played out')
    const [id, matchId] = [0, 1].map(() =>
      random
        .below(2 ** 32)
        .toString(16)
        .padStart(12, '0'),
    )
    const time = Math.floor(now - (count - played - random.fraction()) * interval)
    recordGame(profile, { ...table, id }, result, time)
    if (played < pool.length) learnFrom(profile, table)
    for (const { player, history } of historiesOf(profile).filter((owned) => owned.game === game)) {
      const entry = history.pending.at(-1)
      if (entry?.id !== id || !isGame(entry)) continue
      const key = `${index} ${entry.seat}`
      const reviewed =
        reviews.get(key) ?? (await reviewEntry(inlineThread, game, entry, history.opponents[entry.opponent]))
      reviews.set(key, reviewed)
      addReview(profile, { player, game, history, entry }, reviewed)
    }
    if (table.verdict)
      recordMatch(profile, { ...table, match: { ...table.match, id: matchId } }, table.verdict.winner, time)
    for (const { history } of historiesOf(profile).filter((owned) => owned.game === game)) {
      while (history.pending.length >= (played === count - 1 ? 1 : PART_ENTRIES)) {
        history.parts.push(await files.create(game, history.pending.splice(0, PART_ENTRIES)))
      }
    }
  }
}

function addSpins(profile: Profile, { spins: count, days }: Required<Lifetime>, random: Random): void {
  const player = activePlayer(profile)
  const odds = exactOdds(DEFAULT_MACHINE).find(({ bet }) => bet === player.wallet.bet)
  if (!odds) throw new Error('The machine does not take the first bet')
  const slot = new Slot(DEFAULT_MACHINE, odds.bet)
  const [start, span] = [Date.now() - days * DAY_MS, days * DAY_MS]
  const pool = Array.from({ length: Math.min(count, SPIN_POOL) }, () => recordSpin(slot, random))
  let { wallet } = player
  for (let spin = 0; spin < count; spin++) {
    const time = start + Math.floor((span * spin) / count)
    if (wallet.balance < odds.bet) wallet = refilled(wallet, time)
    wallet = withSpin(wallet, pool[spin % pool.length], odds, time)
  }
  player.wallet = { ...wallet, unseen: false }
}

/** Fills a data folder. Its first player has played the games, split evenly between the card games, and the spins. */
export async function lifetime(folder: string, size: Lifetime): Promise<Profile> {
  const plan = { days: 90, pool: 150, seed: 1, ...size }
  const profile = profileFormat('Player').fresh()
  addPlayer(profile, 'Nefertari', 'queen')
  const files = new PartFiles(join(folder, ARCHIVE_FOLDER))
  for (const game of GAME_IDS) await addGames(profile, files, game, plan, new Random(plan.seed, game))
  addSpins(profile, plan, new Random(plan.seed, 'slots'))
  writeFileSync(join(folder, 'profile.json'), encode(profile))
  return profile
}
