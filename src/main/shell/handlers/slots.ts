import type { Handlers } from '../../../shared/contract/call'
import type { slotsCalls, WalletPosition } from '../../../shared/contract/slots'
import { Refusal } from '../../../shared/refusal'
import { DEFAULT_MACHINE } from '../../../shared/slots/default-machine'
import { exactOdds } from '../../games/slots/odds'
import { playback } from '../../games/slots/playback'
import { Cabinet } from '../../play/slots/cabinet'
import { ownPurse, practicePurse } from '../../play/slots/purses'
import type { House } from '../house'

export function slotsHandlers({ profile }: House): Handlers<typeof slotsCalls> {
  const cabinets: Partial<Record<WalletPosition['purse'], Cabinet>> = {}
  const cabinet = ({ purse }: WalletPosition): Cabinet => {
    if (!cabinets[purse]) throw new Refusal('stale')
    return cabinets[purse]
  }
  return {
    'slots:open'() {
      cabinets.own ??= new Cabinet(DEFAULT_MACHINE, exactOdds(DEFAULT_MACHINE), ownPurse(profile))
      return cabinets.own.open()
    },
    'slots:practise'({ machine }) {
      cabinets.practice = new Cabinet(machine, exactOdds(machine), practicePurse())
      return cabinets.practice.open()
    },
    'slots:spin': ({ bet, ...at }) => cabinet(at).spin(at, bet),
    'slots:seen': (at) => cabinet(at).seen(at),
    'slots:refill': (at) => cabinet(at).refill(at),
    'slots:replay': ({ record }) => playback(record),
  }
}
