import machine from '../../../resources/machine.json' with { type: 'json' }
import { Random } from '../../../src/main/platform/random'
import { profileFormat } from '../../../src/main/players/profile'
import { recordSpin } from '../../../src/main/slots/engine/record'
import { Slot } from '../../../src/main/slots/engine/slot'
import { spinDetails } from '../../../src/main/slots/engine/spin-details'
import { withSpin } from '../../../src/main/slots/wallet'

/** The record of the first spin of a seeded run whose details satisfy `isWanted`. */
export function findSpin(isWanted, bet = 100) {
  const [slot, random] = [new Slot(machine, bet), new Random('find')]
  for (;;) {
    const record = recordSpin(slot, random)
    if (isWanted(spinDetails(record))) return record
  }
}

/** A new profile whose player has been paid for this spin, and has not seen it yet. */
export function profileAfter(record) {
  const profile = profileFormat('Player').fresh()
  const [player] = profile.players
  player.wallet = withSpin(player.wallet, record, { rtp: 0.96, sd: 3 }, 0)
  return profile
}

/** The wallet after losing all but `balance`. */
export function leftWith(wallet, balance) {
  return { ...wallet, balance, staked: wallet.staked + wallet.balance - balance }
}
