import type { Handlers } from '../../shared/platform/call'
import { Refusal } from '../../shared/platform/refusal'
import type { slotsCalls, WalletPosition } from '../../shared/slots/calls'
import { DEFAULT_MACHINE } from '../../shared/slots/default-machine'
import type { Machine } from '../../shared/slots/machine'
import type { ProfileFile } from '../players/profile'
import { playback } from './engine/playback'
import { oddsThread } from './odds-thread'
import { SlotSession } from './session'
import { playerWalletStore, practiceWalletStore, type WalletStore } from './wallet-store'

/** The odds are needed only once, so their thread does not stay. */
async function build(machine: Machine, purse: WalletStore): Promise<SlotSession> {
  const thread = oddsThread()
  return new SlotSession(machine, await thread.call('odds', machine).finally(() => thread.stop()), purse)
}

export function slotsHandlers({ profile }: { profile: ProfileFile }): Handlers<typeof slotsCalls> {
  const cabinets: Partial<Record<WalletPosition['purse'], SlotSession>> = {}
  const cabinet = ({ purse }: WalletPosition): SlotSession => {
    if (!cabinets[purse]) throw new Refusal('stale')
    return cabinets[purse]
  }
  return {
    'slots:open': async () =>
      (cabinets.own ??= await build(DEFAULT_MACHINE, playerWalletStore(profile))).open(),
    'slots:practise': async ({ machine }) =>
      (cabinets.practice = await build(machine, practiceWalletStore())).open(),
    'slots:bet': ({ bet, ...at }) => cabinet(at).chooseBet(at, bet),
    'slots:spin': ({ bet, ...at }) => cabinet(at).spin(at, bet),
    'slots:seen': (at) => cabinet(at).seen(at),
    'slots:refill': (at) => cabinet(at).refill(at),
    'slots:replay': ({ record }) => playback(record),
  }
}
