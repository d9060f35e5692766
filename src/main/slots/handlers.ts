import type { Handlers } from '../../shared/platform/call'
import { Refusal } from '../../shared/platform/refusal'
import type { slotsCalls, WalletPosition } from '../../shared/slots/calls'
import { DEFAULT_MACHINE } from '../../shared/slots/default-machine'
import type { Machine } from '../../shared/slots/machine'
import { Thread } from '../platform/threads/thread'
import type { House } from '../services'
import { playback } from './engine/playback'
import type { oddsTasks } from './odds-tasks'
import spawnOddsWorker from './odds-worker?nodeWorker'
import { Cabinet } from './session'
import { ownPurse, practicePurse, type Purse } from './wallet-store'

/** The odds are needed only once, so their thread does not stay. */
async function build(machine: Machine, purse: Purse): Promise<Cabinet> {
  const thread = new Thread<typeof oddsTasks>(() => spawnOddsWorker({}))
  return new Cabinet(machine, await thread.call('odds', machine).finally(() => thread.stop()), purse)
}

export function slotsHandlers({ profile }: House): Handlers<typeof slotsCalls> {
  const cabinets: Partial<Record<WalletPosition['purse'], Cabinet>> = {}
  const cabinet = ({ purse }: WalletPosition): Cabinet => {
    if (!cabinets[purse]) throw new Refusal('stale')
    return cabinets[purse]
  }
  return {
    'slots:open': async () => (cabinets.own ??= await build(DEFAULT_MACHINE, ownPurse(profile))).open(),
    'slots:practise': async ({ machine }) =>
      (cabinets.practice = await build(machine, practicePurse())).open(),
    'slots:bet': ({ bet, ...at }) => cabinet(at).chooseBet(at, bet),
    'slots:spin': ({ bet, ...at }) => cabinet(at).spin(at, bet),
    'slots:seen': (at) => cabinet(at).seen(at),
    'slots:refill': (at) => cabinet(at).refill(at),
    'slots:replay': ({ record }) => playback(record),
  }
}
