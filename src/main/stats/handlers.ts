import type { Handlers } from '../../shared/platform/call'
import type { statsCalls } from '../../shared/stats/calls'
import type { Stats } from '../../shared/stats/types'
import type { BotLibrary } from '../arena/bot-library'
import type { FileDialogs } from '../platform/file-dialogs'
import { today } from '../platform/today'
import { activePlayer } from '../players/players'
import type { ProfileFile } from '../players/profile'
import { historyOf } from './history'
import { reset } from './reset'
import type { ReviewQueue } from './review-queue'

interface Dependencies {
  profile: ProfileFile
  bots: BotLibrary
  reviews: ReviewQueue
  dialogs: FileDialogs
}

export function statsHandlers({
  profile,
  bots,
  reviews,
  dialogs,
}: Dependencies): Handlers<typeof statsCalls> {
  function stats(): Stats {
    const { totals, wallet } = activePlayer(profile.data)
    return { totals, wallet, reviewsPending: profile.data.records.some(({ appraised }) => !appraised) }
  }

  return {
    'stats:open'() {
      bots.findMoves()
      return stats()
    },
    'stats:afterReviews': () => reviews.catchUp().then(stats),
    'stats:history': () => historyOf(profile.data, profile.data.active),
    async 'stats:exportHistory'() {
      const { historyCsv } = await import('./history-csv')
      return dialogs.saveText(`parlour-history-${today()}.csv`, historyCsv(profile.data))
    },
    'stats:reset'({ parts }) {
      profile.keepCopy('reset')
      profile.change((data) => parts.forEach((part) => reset(data, part)))
    },
  }
}
