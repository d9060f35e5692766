import type { Profile } from '../../shared/players/profile-schema'
import type { Occupant, Table, TableId } from '../../shared/table/schemas'
import { other, SEATS, type Viewer } from '../../shared/table/seats'
import { addTallies, gamesIn, reversed, type Tally } from '../../shared/table/tally'
import { people, type TableView } from '../../shared/table/types'
import { gameOf } from '../games'
import { rulesOf } from './engine/transcripts'
import {
  canEnd,
  hasPersonMoved,
  headStartOf,
  inMatch,
  isOver,
  resultOf,
  settledResultOf,
  stateOf,
  turnOf,
} from './lifecycle'

/** One person sees their own seat, two share a screen that holds no secret, and bots play with hands open. */
export function viewerOf({ seats }: Table): Viewer {
  const seated = people(seats)
  if (seated.length === 1) return seated[0]
  return seated.length === 0 ? 'open' : 'onlooker'
}

export function stampOf({ id, transcript, conceded, verdict }: Table): string {
  return `${id}:${transcript.moves.length + (conceded ? 1 : 0) + (verdict ? 1 : 0)}`
}

/** Watching bots and practice never count. */
export function counts(tableId: TableId, table: Table): boolean {
  return tableId !== 'practice' && people(table.seats).length > 0
}

/** Unfinished, and either moved in by a person or played by two bots. */
export function isUnderWay(table?: Table): boolean {
  return table !== undefined && !isOver(table) && (people(table.seats).length === 0 || hasPersonMoved(table))
}

export function costOfLeaving(tableId: TableId, table: Table, botGone: boolean): TableView['leaving'] {
  if (!counts(tableId, table) || !isUnderWay(table) || botGone) return 'free'
  if (canEnd(table)) return 'endsMatch'
  if (inMatch(table) && table.match.personMoved) return 'loses'
  const { freeMoves } = gameOf(table.game)
  return freeMoves > 0 && table.transcript.moves.length <= freeMoves ? 'free' : 'loses'
}

/** One of the two may have reset their statistics, so it is the longer of their two records. */
function lifetimeOf({ players }: Profile, { game, seats }: Table): Tally | null {
  if (people(seats).length < 2) return null
  const [first, second] = SEATS.map((seat) => {
    const rivalries = players.find(({ id }) => id === seats[seat].id)?.totals[game].rivalries
    const isOpponent = ({ kind, id }: Occupant): boolean => kind === 'person' && id === seats[other(seat)].id
    return rivalries?.find(({ opponent }) => isOpponent(opponent))?.tallies.all ?? addTallies()
  })
  return gamesIn(first) >= gamesIn(second) ? { ...first } : reversed(second)
}

export function viewOf(profile: Profile, tableId: TableId, table: Table, botGone: boolean): TableView {
  const { seats, length, series, verdict, conceded, transcript } = table
  const rules = rulesOf(table.game)
  const state = stateOf(table)
  const result = resultOf(table)
  return {
    stamp: stampOf(table),
    game: table.game,
    seats,
    inMatch: inMatch(table),
    length,
    series,
    headStart: headStartOf(table),
    lifetime: lifetimeOf(profile, table),
    view: rules.view(state, viewerOf(table)),
    turn: turnOf(table),
    legalMoves: result ? [] : rules.legalMoves(state),
    settled: settledResultOf(table),
    ending: result && { ...result, conceded, transcript },
    verdict,
    underWay: isUnderWay(table),
    leaving: costOfLeaving(tableId, table, botGone),
    canEnd: canEnd(table),
    botGone,
    guided: table.guided ?? false,
  }
}
