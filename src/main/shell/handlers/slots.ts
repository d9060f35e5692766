import type { slotsCalls } from '../../../shared/contract/slots'
import type { Handlers } from '../../../shared/contract/call'
import type { House } from '../house'

export function slotsHandlers(house: House): Handlers<typeof slotsCalls> {
  void house
  return {}
}
