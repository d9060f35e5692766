import type { WalletPosition } from '../../shared/slots/calls'
import { newWallet, type Wallet } from '../../shared/slots/wallet-schema'
import { newId } from '../platform/ids'
import { activePlayer } from '../players/players'
import type { ProfileFile } from '../players/profile'

/** Where a wallet is kept. */
export interface WalletStore {
  kind: WalletPosition['walletKind']
  owner(): string
  wallet(): Wallet
  save(wallet: Wallet): void
}

/** The wallet of whoever is playing. */
export function playerWalletStore(profile: ProfileFile): WalletStore {
  return {
    kind: 'own',
    owner: () => profile.data.active,
    wallet: () => activePlayer(profile.data).wallet,
    save: (wallet) => profile.change((data) => (activePlayer(data).wallet = wallet)),
  }
}

/** A new wallet that belongs to no player, and lasts only in memory. */
export function practiceWalletStore(bet = newWallet().bet): WalletStore {
  const id = newId()
  let kept = { ...newWallet(), bet }
  return { kind: 'practice', owner: () => id, wallet: () => kept, save: (wallet) => (kept = wallet) }
}
