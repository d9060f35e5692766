import type { Handlers } from '../../shared/platform/call'
import { Refusal } from '../../shared/platform/refusal'
import type { coachCalls } from '../../shared/table/coach-calls'
import { other } from '../../shared/table/seats'
import { gameOf } from '../games'
import { isLegal } from './engine/transcripts'
import { turnOf } from './lifecycle'
import { specOf } from './opponents'
import type { Tables } from './tables'
import type { TableThread } from './tasks'

interface Dependencies {
  tables: Tables
  tableThread: TableThread
}

/** Decides who may be told what. The advice itself is worked out on the table's thread. */
export function coachHandlers({ tables, tableThread }: Dependencies): Handlers<typeof coachCalls> {
  return {
    async 'coach:advise'({ game, seat, ...at }) {
      if (tables.at(at).game !== game) throw new Refusal('illegal')
      return tableThread.call('advise', { game, view: tables.consult(at, seat), seat })
    },
    'coach:warm': ({ game }) => tableThread.call('warmUp', game),
    async 'coach:review'({ game, transcript, seats, seat }) {
      if (!isLegal(game, transcript)) throw new Refusal('illegal')
      const isPlayedOut = turnOf({ game, transcript, conceded: null }) === null
      if (!isPlayedOut && !gameOf(game).coach.reviewsUnfinished) throw new Refusal('unfinished')
      const opponent = specOf(game, seats[other(seat)])?.id ?? null
      return tableThread.call('review', { game, transcript, seat, opponent })
    },
  }
}
