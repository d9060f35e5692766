import { calls } from '../shared/contract'
import { appHandlers } from './app/handlers'
import { contestHandlers } from './arena/contest-handlers'
import { arenaHandlers } from './arena/handlers'
import { duelHandlers } from './duel/handlers'
import { labHandlers } from './lab/handlers'
import { routerOf, type Router } from './platform/router'
import { playersHandlers } from './players/handlers'
import { puzzlesHandlers } from './puzzles/handlers'
import type { Services } from './services'
import { settingsHandlers } from './settings/handlers'
import { slotsHandlers } from './slots/handlers'
import { statsHandlers } from './stats/handlers'
import { coachHandlers } from './table/coach-handlers'
import { tableHandlers } from './table/handlers'
import { transferHandlers } from './transfer/handlers'

/** Answers every call of the contract. */
export function wholeRouter(services: Services): Router {
  return routerOf(calls, {
    ...appHandlers(services),
    ...settingsHandlers(services),
    ...playersHandlers(services),
    ...tableHandlers(services),
    ...coachHandlers(services),
    ...duelHandlers(services),
    ...puzzlesHandlers(services),
    ...slotsHandlers(services),
    ...labHandlers(services),
    ...arenaHandlers(services),
    ...contestHandlers(services),
    ...statsHandlers(services),
    ...transferHandlers(services),
  })
}
