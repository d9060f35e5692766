import type { labCalls } from '../../../shared/contract/lab'
import type { Handlers } from '../../../shared/contract/call'
import type { House } from '../house'

export function labHandlers(house: House): Handlers<typeof labCalls> {
  void house
  return {}
}
