// The faults that a profile can have and still load. None stops an import, or its owner could not move their data.
import { isDeepStrictEqual } from 'node:util'
import { GAME_IDS } from '../../shared/games'
import { distinctNames } from '../../shared/players/names'
import type { Player, Profile } from '../../shared/players/profile-schema'
import type { Wallet } from '../../shared/slots/wallet-schema'
import { SCOPES } from '../../shared/stats/categories'
import type { GameTotals } from '../../shared/stats/totals-schema'
import { overallTally } from '../../shared/stats/types'
import { addTallies, gamesIn } from '../../shared/table/tally'
import { seatsOnly } from '../players/players'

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

export function isMiscounted({ totals, wallet }: Player): boolean {
  return !spinsAddUp(wallet) || !GAME_IDS.every((game) => totalsAddUp(totals[game]))
}

/** Numbers names that look alike, and drops set-ups that seat an unknown player. */
export function repair({ players }: Profile): void {
  const names = players.map(({ name }) => name)
  distinctNames(names, names[0]).forEach((name, index) => (players[index].name = name))
  for (const player of players) {
    const setups = Object.entries(player.setups).filter(([, setup]) => seatsOnly(players, setup))
    player.setups = Object.fromEntries(setups)
  }
}
