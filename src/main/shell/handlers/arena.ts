import type { arenaCalls } from '../../../shared/contract/arena'
import type { Handlers } from '../../../shared/contract/call'
import type { House } from '../house'

export function arenaHandlers(house: House): Handlers<typeof arenaCalls> {
  void house
  return {}
}
