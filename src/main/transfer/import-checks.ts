// The faults that a profile can have and still load. None stops an import, or its owner could not move their data.
import { setImmediate } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { GAME_IDS } from '../../shared/games'
import { distinctNames } from '../../shared/players/names'
import type { Player, Profile } from '../../shared/players/profile-schema'
import type { Wallet } from '../../shared/slots/wallet-schema'
import { SCOPES } from '../../shared/stats/categories'
import type { GameRecord } from '../../shared/stats/record-schema'
import type { GameTotals } from '../../shared/stats/totals-schema'
import { overallTally } from '../../shared/stats/types'
import { addTallies, gamesIn } from '../../shared/table/tally'
import { seatsOnly } from '../players/players'
import { addRecord } from '../stats/history'
import { isLegal } from '../table/engine/transcripts'
import { resultOf } from '../table/lifecycle'

function totalsAddUp(totals: GameTotals): boolean {
  const { all, unaided, coached } = totals.figures
  return (
    all.form.count === unaided.form.count + coached.form.count &&
    SCOPES.every((scope) => {
      const { first, second, form, skill } = totals.figures[scope]
      const tally = overallTally(totals, scope)
      const { results, fortunes } = skill
      return (
        isDeepStrictEqual(tally, addTallies(first, second)) &&
        form.count === gamesIn(tally) &&
        results.count <= form.count &&
        results.count === fortunes.count &&
        results.stride === fortunes.stride
      )
    })
  )
}

function spinsAddUp({ spins, staked, hits, features, balances }: Wallet): boolean {
  return balances.count === spins && staked >= spins && Math.max(hits, features) <= spins
}

function isValidRecord({ game, transcript, conceded, seats, owners, result }: GameRecord): boolean {
  return (
    isLegal(game, transcript) &&
    isDeepStrictEqual(resultOf({ game, transcript, conceded }), result) &&
    new Set(owners.map((seat) => seats[seat].id)).size === owners.length &&
    owners.every((seat) => seats[seat].kind === 'person')
  )
}

export function isMiscounted({ totals, wallet }: Player): boolean {
  return !spinsAddUp(wallet) || !GAME_IDS.every((game) => totalsAddUp(totals[game]))
}

/**
 * Numbers names that look alike, and drops set-ups that seat an unknown player. The history loses the games that break
 * the rules, come twice or are too many. Gives the number of those.
 */
export async function repair(profile: Profile): Promise<number> {
  const { players, records } = profile
  const names = players.map(({ name }) => name)
  distinctNames(names, names[0]).forEach((name, index) => (players[index].name = name))
  for (const player of players) {
    const setups = Object.entries(player.setups).filter(([, setup]) => seatsOnly(players, setup))
    player.setups = Object.fromEntries(setups)
  }
  profile.records = []
  for (const record of new Map(records.map((record) => [record.id, record])).values()) {
    // Replaying them all at once would hold up the window.
    await setImmediate()
    if (isValidRecord(record)) addRecord(profile, record)
  }
  return records.length - profile.records.length
}
