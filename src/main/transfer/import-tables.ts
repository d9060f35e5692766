// Which games in progress an import leaves at the tables: this computer's, or the file's.
import type { Player, Profile } from '../../shared/players/profile-schema'
import { tableId, type Table } from '../../shared/table/schemas'
import type { ImportPreview } from '../../shared/transfer/types'
import { seatsOnly } from '../players/players'
import { isOver, resultOf } from '../table/lifecycle'
import type { ExportFile } from './export-file'

function isAheadOf(table: Table, other: Table): boolean {
  return (
    table.id === other.id &&
    !resultOf(table) &&
    table.transcript.moves.length >= other.transcript.moves.length
  )
}

/**
 * The file's profile, with a table chosen for each table id. The one here stays, unless the file lacks one of its
 * people or has counted its game. The file's comes first if it is a rescue, or seats a player who returns with it.
 */
export function withTablesMerged(here: Profile, { data: incoming, rescue }: ExportFile): Profile {
  const counted = new Set(incoming.records.map(({ id }) => id))
  // Between two rounds a table still holds the last one. Only a rescue knows whether that table was left since.
  const isOutdated = (table: Table): boolean => counted.has(table.id) && (rescue || !resultOf(table))

  function choose(own?: Table, theirs?: Table): Table | undefined {
    if (!own || !seatsOnly(incoming.players, own) || isOutdated(own)) return theirs
    if (!theirs || isAheadOf(own, theirs)) return own
    return rescue || !seatsOnly(here.players, theirs) ? theirs : own
  }

  function tablesOf({ id, tables }: Player): Player['tables'] {
    const own = here.players.find((player) => player.id === id)?.tables ?? {}
    const chosen = tableId.options.map((key) => [key, choose(own[key], tables[key])])
    return Object.fromEntries(chosen.filter(([, table]) => table))
  }

  return { ...incoming, players: incoming.players.map((player) => ({ ...player, tables: tablesOf(player) })) }
}

export function unfinishedTables({ players }: Profile): Table[] {
  return players.flatMap(({ tables }) => Object.values(tables)).filter((table) => table && !isOver(table))
}

export function countTableChanges(here: Profile, merged: Profile): ImportPreview['unfinished'] {
  const [before, after] = [here, merged].map(unfinishedTables)
  const kept = after.filter((table) => before.includes(table)).length
  const dropped = before.filter(({ match }) => !after.some((table) => table.match.id === match.id)).length
  return { kept, dropped, restored: after.length - kept }
}
