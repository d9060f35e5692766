// Searches the histories of all card games as one list, newest first.
import type { GameId } from '../../shared/games'
import { sumBy } from '../../shared/platform/collections'
import { addDays, startOfDay } from '../../shared/platform/dates'
import type { HistoryFilter } from '../../shared/stats/calls'
import type { HistoryEntry, PastOpponent } from '../../shared/stats/types'
import type { HistoryReader } from '../archive/history-reader'
import type { Row } from '../archive/rows'
import { isSameOccupant } from '../players/occupants'
import { levelAgainst } from './rating'

export type Readers = Record<GameId, HistoryReader>

/** The games of one history that meet a filter, oldest first. */
interface Found {
  reader: HistoryReader
  orders: number[]
  positions: number[]
}

function readersFor(readers: Readers, { game }: HistoryFilter): HistoryReader[] {
  return game ? [readers[game]] : Object.values(readers)
}

function testFor(
  reader: HistoryReader,
  { opponent, outcome, from, to, starred }: HistoryFilter,
): (row: Row) => boolean {
  // A level of the ladder and the bot that it plays the same as are one opponent.
  const level = opponent && levelAgainst(reader.game, opponent)
  const isOpponent = reader.opponents.map((each) =>
    level ? levelAgainst(reader.game, each) === level : !opponent || isSameOccupant(each, opponent),
  )
  const start = from ? startOfDay(from) : -Infinity
  // The day after the last that can be written has no date of four digits.
  const end = (to && startOfDay(addDays(to, 1))) || Infinity
  return (row) =>
    isOpponent[row.opponent] &&
    (!outcome || row.outcome === outcome) &&
    row.finishedAt >= start &&
    row.finishedAt < end &&
    (!starred || reader.starred.has(row.order))
}

async function find(reader: HistoryReader, filter: HistoryFilter): Promise<Found> {
  const meets = testFor(reader, filter)
  const found: Found = { reader, orders: [], positions: [] }
  await reader.scan((row, start) => {
    for (let index = 0; index < row.count; index++) {
      if (row.moveTo(index).isMatch || !meets(row)) continue
      found.orders.push(row.order)
      found.positions.push(start + index)
    }
  })
  return found
}

export async function historyPage(
  readers: Readers,
  filter: HistoryFilter,
  offset: number,
  limit: number,
): Promise<{ total: number; entries: HistoryEntry[] }> {
  const lists = await Promise.all(readersFor(readers, filter).map((reader) => find(reader, filter)))
  const total = sumBy(lists, ({ orders }) => orders.length)
  const left = lists.map(({ orders }) => orders.length)
  const nextOrder = (list: number): number => (left[list] > 0 ? lists[list].orders[left[list] - 1] : -1)
  const entries: HistoryEntry[] = []
  for (let place = 0; place < Math.min(total, offset + limit); place++) {
    let newest = 0
    for (let list = 1; list < lists.length; list++) if (nextOrder(list) > nextOrder(newest)) newest = list
    const index = --left[newest]
    if (place >= offset) entries.push(lists[newest].reader.gameAt(lists[newest].positions[index]))
  }
  return { total, entries }
}

async function opponentsIn(reader: HistoryReader): Promise<PastOpponent[]> {
  const { game, opponents } = reader
  const listed = opponents.map((opponent) => ({ game, opponent, games: 0 }))
  // An import can leave one opponent with two numbers.
  const firstListed = opponents.map(
    (opponent) => listed[opponents.findIndex((each) => isSameOccupant(each, opponent))],
  )
  await reader.scan((row) => {
    for (let index = 0; index < row.count; index++)
      if (!row.moveTo(index).isMatch) firstListed[row.opponent].games++
  })
  return listed.filter(({ games }) => games > 0)
}

export async function pastOpponents(readers: Readers): Promise<PastOpponent[]> {
  return (await Promise.all(Object.values(readers).map(opponentsIn))).flat().sort((a, b) => b.games - a.games)
}

/** All of them, newest first, with no more than a part of each history in memory. */
export function* gamesMeeting(readers: Readers, filter: HistoryFilter): Generator<HistoryEntry> {
  const streams = readersFor(readers, filter).map((reader) => reader.latestGames(testFor(reader, filter)))
  const heads = streams.map((stream) => stream.next().value)
  for (;;) {
    const orders = heads.map((head) => head?.order ?? -1)
    const newest = orders.indexOf(Math.max(...orders))
    const head = heads[newest]
    if (!head) return
    yield head
    heads[newest] = streams[newest].next().value
  }
}

export async function countGames(readers: Readers, filter: HistoryFilter): Promise<number> {
  let games = 0
  for (const reader of readersFor(readers, filter)) {
    const meets = testFor(reader, filter)
    await reader.scan((row) => {
      for (let index = 0; index < row.count; index++) if (!row.moveTo(index).isMatch && meets(row)) games++
    })
  }
  return games
}
