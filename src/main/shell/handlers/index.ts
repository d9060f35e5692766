import { calls } from '../../../shared/contract'
import type { House } from '../house'
import { routerOf, type Router } from '../router'
import { analysisHandlers } from './analysis'
import { arenaHandlers } from './arena'
import { houseHandlers } from './house'
import { labHandlers } from './lab'
import { slotsHandlers } from './slots'
import { statsHandlers } from './stats'
import { tableHandlers } from './table'

/** Answers every call of the contract. */
export function wholeRouter(house: House): Router {
  return routerOf(calls, {
    ...houseHandlers(house),
    ...tableHandlers(house),
    ...analysisHandlers(house),
    ...slotsHandlers(house),
    ...labHandlers(house),
    ...arenaHandlers(house),
    ...statsHandlers(house),
  })
}
