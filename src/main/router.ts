import { calls } from '../shared/contract'
import { houseHandlers } from './app/handlers'
import { arenaHandlers } from './arena/handlers'
import { duelHandlers } from './duel/handlers'
import { labHandlers } from './lab/handlers'
import { routerOf, type Router } from './platform/router'
import type { House } from './services'
import { slotsHandlers } from './slots/handlers'
import { statsHandlers } from './stats/handlers'
import { coachHandlers } from './table/coach-handlers'
import { tableHandlers } from './table/handlers'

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
