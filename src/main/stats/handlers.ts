import type { JobName } from '../../shared/app/calls'
import { GAME_IDS } from '../../shared/games'
import type { Handlers } from '../../shared/platform/call'
import { sumBy } from '../../shared/platform/collections'
import { startOfDay } from '../../shared/platform/dates'
import { Refusal } from '../../shared/platform/refusal'
import type { Player } from '../../shared/players/profile-schema'
import type { statsCalls } from '../../shared/stats/calls'
import { firstDateOf, type Period } from '../../shared/stats/periods'
import { MAX_STARS, type Stats } from '../../shared/stats/types'
import type { Archive } from '../archive/archive'
import type { BotLibrary } from '../arena/bot-library'
import type { FileDialogs } from '../platform/file-dialogs'
import { LongTask } from '../platform/long-task'
import type { Emit } from '../platform/page-events'
import { csvChunks, workbookChunks } from '../platform/sheet'
import type { RunningJobs } from '../platform/threads/running-jobs'
import { today } from '../platform/today'
import { activePlayer } from '../players/players'
import type { ProfileFile } from '../players/profile'
import { countGames, historyPage, pastOpponents } from './history'
import { HISTORY_COLUMNS, historyRows } from './history-sheet'
import { overviewOf } from './overview'
import { recount, totalsOnly } from './recount'
import { reset } from './reset'
import { gamesAwaitingReview, type ReviewQueue } from './review-queue'
import { slotFigures } from './slot-figures'

interface Dependencies {
  profile: ProfileFile
  archive: Archive
  bots: Pick<BotLibrary, 'findMoves'>
  reviews: ReviewQueue
  dialogs: Pick<FileDialogs, 'saveText'>
  jobs: RunningJobs<JobName>
  emit: Emit
}

function startOf(period: Period): number {
  const date = firstDateOf(period, today())
  return date ? startOfDay(date) : 0
}

export function statsHandlers({
  profile,
  archive,
  bots,
  reviews,
  dialogs,
  jobs,
  emit,
}: Dependencies): Handlers<typeof statsCalls> {
  const player = (): Player => activePlayer(profile.data)

  function stats(): Stats {
    const { totals, wallet } = player()
    return { totals, wallet, reviewsPending: gamesAwaitingReview(profile.data).length > 0 }
  }

  return {
    'stats:open'() {
      bots.findMoves()
      void archive.check('missing')
      return stats()
    },
    'stats:afterReviews': () => reviews.catchUp().then(stats),
    'stats:overview': ({ period }) =>
      archive.read((readers) => overviewOf(player(), readers, today(), startOf(period))),
    async 'stats:game'({ game, period }) {
      const totals = player().totals[game]
      if (period === 'all') return totals
      const counted = await archive.read((readers) =>
        recount(readers[game], profile.data.players, startOf(period)),
      )
      return { ...counted, standing: totals.standing }
    },
    'stats:slots': ({ period }) => slotFigures(player().wallet, firstDateOf(period, today())),
    async 'stats:history'({ filter, offset, limit }) {
      const page = await archive.read((readers) => historyPage(readers, filter, offset, limit))
      const { totals, histories } = player()
      return {
        ...page,
        totalsOnly: sumBy(GAME_IDS, (game) => totalsOnly(totals[game], histories[game]).games),
      }
    },
    'stats:opponents': () => archive.read(pastOpponents),
    'stats:star'({ game, order, starred }) {
      const history = player().histories[game]
      const others = history.starred.filter((each) => each !== order)
      if (starred && others.length >= MAX_STARS) throw new Refusal('too-many-stars')
      profile.change(() => (history.starred = starred ? [...others, order] : others))
    },
    'stats:exportHistory': ({ filter, format }) =>
      jobs.run('transfer', (signal) =>
        dialogs.saveText(`parlour-history-${today()}.${format}`, async () => {
          emit('data:progress', { step: 'games', done: 0, total: 0 })
          await archive.check()
          const readers = archive.readers({ cached: false })
          const total = await countGames(readers, filter)
          const task = new LongTask(signal, (done) => emit('data:progress', { step: 'games', done, total }))
          const rows = historyRows(profile.data, readers, filter, task)
          return format === 'csv'
            ? csvChunks(HISTORY_COLUMNS, rows)
            : workbookChunks('Games', HISTORY_COLUMNS, rows)
        }),
      ),
    'stats:reset'({ parts }) {
      profile.keepCopy('reset')
      profile.change((data) => parts.forEach((part) => reset(data, part)))
    },
  }
}
