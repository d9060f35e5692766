import type { Profile } from '../../shared/players/profile-schema'
import type { GameRecord } from '../../shared/stats/record-schema'
import type { PastEntry } from '../../shared/stats/types'

/** For each game apart, so that a run of quick blackjack rounds does not push the duels out. */
export const RECORDS_KEPT = 250

/** When there is no room, whoever has the most gives up their oldest: one keen player cannot erase the others'. */
export function keepRecord({ records }: Profile, record: GameRecord): void {
  records.push(record)
  const ofGame = records.filter(({ game }) => game === record.game)
  if (ofGame.length <= RECORDS_KEPT) return
  const shelves = new Map<string, GameRecord[]>()
  for (const kept of ofGame) {
    const owner = kept.owners.length > 1 ? 'hotseat' : kept.seats[kept.owners[0]].id
    const shelf = shelves.get(owner)
    if (shelf) shelf.push(kept)
    else shelves.set(owner, [kept])
  }
  const [oldest] = [...shelves.values()].reduce((most, shelf) => (shelf.length > most.length ? shelf : most))
  records.splice(records.indexOf(oldest), 1)
}

/** Newest first. */
export function historyOf({ records }: Profile, playerId: string): PastEntry[] {
  return records
    .flatMap((record) =>
      record.owners.filter((seat) => record.seats[seat].id === playerId).map((seat) => ({ ...record, seat })),
    )
    .reverse()
}
