import { emptyHistory } from '../../shared/archive/schema'
import type { Profile } from '../../shared/players/profile-schema'
import { newWallet } from '../../shared/slots/wallet-schema'
import { emptyGameTotals } from '../../shared/stats/totals-schema'
import type { StatsPart } from '../../shared/stats/types'
import { activePlayer } from '../players/players'
import { forgetHabits } from '../table/habits'

/** Resets one part of the active player's statistics. A hotseat opponent keeps the games that they shared. */
export function reset(profile: Profile, part: StatsPart): void {
  const player = activePlayer(profile)
  if (part === 'slots') {
    player.wallet = newWallet()
    return
  }
  player.totals[part] = emptyGameTotals()
  player.histories[part] = emptyHistory()
  if (player.puzzles) player.puzzles[part] = undefined
  forgetHabits(profile, player, part)
}
