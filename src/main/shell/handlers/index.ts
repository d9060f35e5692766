import { calls } from '../../../shared/contract'
import type { House } from '../house'
import { routerOf, type Router } from '../router'
import { arenaHandlers } from './arena'
import { coachHandlers } from './coach'
import { duelHandlers } from './duel'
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
    ...coachHandlers(house),
    ...duelHandlers(house),
    ...slotsHandlers(house),
    ...labHandlers(house),
    ...arenaHandlers(house),
    ...statsHandlers(house),
  })
}
