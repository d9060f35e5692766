// Plays random matches at the real tables, and logs the results that the page would be shown.
import { text } from 'node:stream/consumers'
import fc from 'fast-check'
import { LongTask } from '../../../src/main/platform/long-task'
import { Random } from '../../../src/main/platform/random'
import { csvChunks } from '../../../src/main/platform/sheet'
import { addPlayer } from '../../../src/main/players/players'
import { profileFormat } from '../../../src/main/players/profile'
import { HISTORY_COLUMNS, historyRows } from '../../../src/main/stats/history-sheet'
import { recordGame, recordMatch } from '../../../src/main/stats/record-results'
import { ReviewQueue } from '../../../src/main/stats/review-queue'
import { Opponents } from '../../../src/main/table/opponents'
import { Tables } from '../../../src/main/table/tables'
import { tableTasks } from '../../../src/main/table/tasks'

export const thread = { call: async (task, input) => tableTasks[task](input) }

/** It leaves the games in the profile. */
export const reviewQueue = (profile, reviewer = thread) => new ReviewQueue(profile, reviewer, { store() {} })

export const statsHooks = (reviews?) => ({
  recordGame,
  recordMatch,
  gameSaved: () => void reviews?.catchUp(),
})

const matchPlan = fc.record({
  game: fc.constantFrom('duel', 'blackjack', 'blackjack'),
  host: fc.nat(1),
  opponent: fc.constantFrom('easy', 'medium', 'hard', 'person', 'person'),
  watching: fc.nat(7).map((n) => n === 3),
  swapped: fc.boolean(),
  first: fc.constantFrom(0, 1, 'lot'),
  length: fc.constantFrom(null, 1, 3),
  games: fc.integer({ min: 1, max: 3 }),
  seed: fc.nat(),
})

export const matchPlans = fc.array(matchPlan, { minLength: 1, maxLength: 6 })

/** Two players, in a file that is never written: the properties play too many moves to wait for a disk. */
export function memoryProfile() {
  const data = profileFormat('Player').fresh()
  addPlayer(data, 'Боб', 'queen')
  return { data, change: (edit) => edit(data), keepCopy() {} }
}

export async function playMatches(profile, plans) {
  const reviews = reviewQueue(profile)
  const tables = new Tables(profile, new Opponents(thread), statsHooks(reviews), new Random(plans[0].seed))
  const log = { games: [], matches: [] }

  for (const { game, host, opponent, watching, swapped, first, length, games, seed } of plans) {
    const random = new Random(seed)
    const people = profile.data.players.map(({ id }) => ({ kind: 'person', id }))
    profile.data.active = people[host].id
    const seats = [
      watching ? { kind: 'bot', id: 'easy' } : people[host],
      opponent === 'person' ? people[1 - host] : { kind: 'bot', id: opponent },
    ]
    if (swapped) seats.reverse()
    const view = () => tables.open(game).table
    const at = () => ({ table: game, stamp: view().stamp })
    await tables.start(game, { seats, first, length: game === 'duel' ? null : length })

    for (let played = 1; ; played++) {
      const coached = [false, false]
      for (let seat = view().turn; seat !== null; seat = view().turn) {
        if (seats[seat].kind !== 'person') await tables.step(at())
        else if (random.below(20) === 0) tables.resign(at(), seat)
        else {
          if (random.below(10) === 0) {
            tables.consult(at(), seat)
            coached[seat] ||= !view().settled
          }
          await tables.move(at(), seat, random.pick(view().legalMoves))
        }
      }
      log.games.push({ game, seats, coached, ...view().ending })
      if (view().verdict || (view().length === null && played >= games)) break
      await tables.next(at())
    }
    if (view().inMatch) {
      const { verdict } = view().verdict ? view() : tables.end(at())
      log.matches.push({ game, seats, winner: verdict.winner })
    }
    tables.leave(at())
  }
  await reviews.catchUp()
  return log
}

/** The active player's history, as the CSV has it. */
export function historyCsv({ profile, archive }) {
  return text(csvChunks(HISTORY_COLUMNS, historyRows(profile.data, archive.readers(), {}, new LongTask())))
}
