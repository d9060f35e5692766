import type { Viewer } from '../../shared/seats'
import type { Table } from '../../shared/stored/table'
import { people, type TableId, type TableView } from '../../shared/table'
import { IN_MATCHES, resultOf, stateOf, turnOf } from './table'
import { rulesOf } from './transcripts'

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

export function isAtStake(tableId: TableId, table: Table): boolean {
  if (!counts(tableId, table) || table.verdict) return false
  if (turnOf(table) === null) return table.length !== null
  // Until its first cards turn over, a duel has told nobody anything, and can be left freely.
  const { deal, moves } = table.transcript
  return deal !== null || moves.length >= 2
}

export function viewOf(tableId: TableId, table: Table): TableView {
  const { seats, length, series, verdict, conceded, transcript } = table
  const rules = rulesOf(table.game)
  const state = stateOf(table)
  const result = resultOf(table)
  return {
    stamp: stampOf(table),
    seats,
    inMatch: IN_MATCHES[table.game],
    length,
    series,
    view: rules.view(state, viewerOf(table)),
    turn: turnOf(table),
    legalMoves: result ? [] : rules.legalMoves(state),
    ending: result && { ...result, conceded, transcript },
    verdict,
    atStake: isAtStake(tableId, table),
  }
}
