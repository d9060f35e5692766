import { groupBy } from '../../shared/platform/collections'
import type { Profile } from '../../shared/players/profile-schema'
import type { GameRecord } from '../../shared/stats/record-schema'
import type { HistoryEntry } from '../../shared/stats/types'
import { headStartOf } from '../table/lifecycle'

/** For each card game separately, so that a quick game's records do not push out a slow one's. */
export const RECORDS_KEPT = 250

/** Over the limit, drops the oldest record of whoever has the most, so that one player cannot erase the others'. */
export function addRecord({ records }: Profile, record: GameRecord): void {
  records.push(record)
  const ofGame = records.filter(({ game }) => game === record.game)
  if (ofGame.length <= RECORDS_KEPT) return
  const byOwner = groupBy(ofGame, ({ owners, seats }) =>
    owners.length > 1 ? 'hotseat' : seats[owners[0]].id,
  )
  const [oldest] = [...byOwner.values()].reduce((most, group) => (group.length > most.length ? group : most))
  records.splice(records.indexOf(oldest), 1)
}

/** Newest first. */
export function historyOf({ records }: Profile, playerId: string): HistoryEntry[] {
  return records
    .flatMap((record) =>
      record.owners
        .filter((seat) => record.seats[seat].id === playerId)
        .map((seat) => ({ ...record, seat, headStart: headStartOf(record) })),
    )
    .reverse()
}
