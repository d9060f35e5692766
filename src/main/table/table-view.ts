import type { Table, TableId } from '../../shared/table/schemas'
import type { Viewer } from '../../shared/table/seats'
import { people, type TableView } from '../../shared/table/types'
import { gameOf } from '../games'
import { rulesOf } from './engine/transcripts'
import { canEnd, hasPersonMoved, inMatches, isOver, resultOf, stateOf, turnOf } from './lifecycle'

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
  const { freeMoves } = gameOf(table.game)
  return freeMoves > 0 && table.transcript.moves.length <= freeMoves ? 'free' : 'loses'
}

export function viewOf(tableId: TableId, table: Table, botGone: boolean): TableView {
  const { seats, length, series, verdict, conceded, transcript } = table
  const rules = rulesOf(table.game)
  const state = stateOf(table)
  const result = resultOf(table)
  return {
    stamp: stampOf(table),
    game: table.game,
    seats,
    inMatch: inMatches(table.game),
    length,
    series,
    view: rules.view(state, viewerOf(table)),
    turn: turnOf(table),
    legalMoves: result ? [] : rules.legalMoves(state),
    ending: result && { ...result, conceded, transcript },
    verdict,
    underWay: isUnderWay(table),
    leaving: costOfLeaving(tableId, table, botGone),
    canEnd: canEnd(table),
    botGone,
    guided: table.guided ?? false,
  }
}
