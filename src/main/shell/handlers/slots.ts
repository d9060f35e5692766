import type { Handlers } from '../../../shared/contract/call'
import type { slotsCalls, WalletPosition } from '../../../shared/contract/slots'
import { Refusal } from '../../../shared/refusal'
import { DEFAULT_MACHINE } from '../../../shared/slots/default-machine'
import type { Machine } from '../../../shared/slots/machine'
import { playback } from '../../games/slots/playback'
import type { oddsTasks } from '../../jobs/slots/odds-tasks'
import spawnOddsWorker from '../../jobs/slots/odds-worker?nodeWorker'
import { Thread } from '../../jobs/thread'
import { Cabinet } from '../../play/slots/cabinet'
import { ownPurse, practicePurse, type Purse } from '../../play/slots/purses'
import type { House } from '../house'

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
