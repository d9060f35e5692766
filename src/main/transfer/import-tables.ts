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
 * Returns the file's profile with the games in progress merged in. Where both sides have a game at one table, this
 * computer's stays. The file's replaces it in four cases: the file lacks one of its players, the file's statistics
 * already count it, the file was exported after a failed save, or the file's game seats a player who is missing here.
 */
export function withTablesMerged(
  here: Profile,
  { data: incoming, rescue }: ExportFile,
  counted: ReadonlySet<string>,
): Profile {
  // A table between rounds holds a round that is already counted, and must stay so that its match can go on.
  // An export made after a failed save is newer than the disk, so there the file decides.
  const isOutdated = (table: Table): boolean => counted.has(table.id) && (rescue || !resultOf(table))

  function choose(own?: Table, theirs?: Table): Table | undefined {
    if (!own || !seatsOnly(incoming.players, own) || isOutdated(own)) return theirs
    if (!theirs || isAheadOf(own, theirs)) return own
    return rescue || !seatsOnly(here.players, theirs) ? theirs : own
  }

  function mergedTables({ id, tables }: Player): Player['tables'] {
    const own = here.players.find((player) => player.id === id)?.tables ?? {}
    const chosen = tableId.options.map((key) => [key, choose(own[key], tables[key])])
    return Object.fromEntries(chosen.filter(([, table]) => table))
  }

  return {
    ...incoming,
    players: incoming.players.map((player) => ({ ...player, tables: mergedTables(player) })),
  }
}

export function tablesOf({ players }: Profile): Table[] {
  return players.flatMap(({ tables }) => Object.values(tables)).filter(Boolean)
}

export function unfinishedTables(profile: Profile): Table[] {
  return tablesOf(profile).filter((table) => !isOver(table))
}

/** Takes away the games that go on here but were finished elsewhere, so that none is counted twice. Gives their number. */
export function dropFinishedTables({ players }: Profile, finished: ReadonlySet<string>): number {
  let dropped = 0
  for (const { tables } of players) {
    for (const key of tableId.options) {
      const table = tables[key]
      if (!table || !finished.has(table.id) || resultOf(table)) continue
      tables[key] = undefined
      dropped++
    }
  }
  return dropped
}

export function countTableChanges(here: Profile, merged: Profile): ImportPreview['unfinished'] {
  const [before, after] = [here, merged].map(unfinishedTables)
  const kept = after.filter((table) => before.includes(table)).length
  const dropped = before.filter(({ match }) => !after.some((table) => table.match.id === match.id)).length
  return { kept, dropped, restored: after.length - kept }
}
