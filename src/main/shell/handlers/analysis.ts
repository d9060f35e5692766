import type { analysisCalls } from '../../../shared/contract/analysis'
import type { Handlers } from '../../../shared/contract/call'
import type { House } from '../house'

export function analysisHandlers(house: House): Handlers<typeof analysisCalls> {
  void house
  return {}
}
