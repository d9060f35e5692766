import type { WalletPosition } from '../../../shared/contract/slots'
import { newWallet, type Wallet } from '../../../shared/stored/wallet'
import { newId } from '../ids'
import { activePlayer } from '../players'
import type { ProfileFile } from '../profile'

/** Where a wallet is kept. */
export interface Purse {
  kind: WalletPosition['purse']
  owner(): string
  wallet(): Wallet
  save(wallet: Wallet): void
}

/** The wallet of whoever is playing. */
export function ownPurse(profile: ProfileFile): Purse {
  return {
    kind: 'own',
    owner: () => profile.data.active,
    wallet: () => activePlayer(profile.data).wallet,
    save: (wallet) => profile.change((data) => (activePlayer(data).wallet = wallet)),
  }
}

/** A new wallet that belongs to no player, and lasts only in memory. */
export function practicePurse(): Purse {
  const id = newId()
  let kept = newWallet()
  return { kind: 'practice', owner: () => id, wallet: () => kept, save: (wallet) => (kept = wallet) }
}
