import { calls } from '../shared/contract'
import { appHandlers } from './app/handlers'
import { Archive } from './archive/archive'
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
import { ReviewQueue } from './stats/review-queue'
import { coachHandlers } from './table/coach-handlers'
import { tableHandlers } from './table/handlers'
import { transferHandlers } from './transfer/handlers'

/** What the last run left to review, and the check of the archive, wait until start-up is well past. */
const CATCH_UP_AFTER_MS = 5000

function withArchive(services: Services): Services & { archive: Archive; reviews: ReviewQueue } {
  const { folder, profile, tableThread } = services
  const archive = folder.withNotices((notify) => new Archive(folder.path, profile, notify))
  const reviews = new ReviewQueue(profile, tableThread, archive)
  if (profile.isSaving) archive.files.discardIncoming()
  services.onGameSaved = () => void reviews.catchUp()
  setTimeout(() => archive.check().then(services.onGameSaved), CATCH_UP_AFTER_MS).unref()
  return { ...services, archive, reviews }
}

/** Answers every call of the contract. */
export function wholeRouter(first: Services): Router {
  const services = withArchive(first)
  const router = routerOf(calls, {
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
  // Reads the archive's index now, so that Stats does not wait for that after a long life.
  void router('stats:overview', { period: 'all' })
  return router
}
