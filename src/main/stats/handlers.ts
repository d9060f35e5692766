import type { Handlers } from '../../shared/platform/call'
import type { statsCalls } from '../../shared/stats/calls'
import type { Stats } from '../../shared/stats/types'
import { labFormat } from '../lab/format'
import { activePlayer } from '../players/players'
import type { House } from '../services'
import type { Transfer } from '../transfer/transfer'
import { historyOf } from './history'
import { reset } from './reset'

function today(): string {
  return new Date().toLocaleDateString('sv')
}

export function statsHandlers(house: House): Handlers<typeof statsCalls> {
  const { profile, settings, bots, dialogs, reviews } = house

  let loading: Promise<Transfer> | undefined
  const transfer = (): Promise<Transfer> =>
    (loading ??= import('../transfer/transfer').then(
      ({ Transfer }) => new Transfer(profile, settings, house.open(labFormat), bots),
    ))

  function stats(): Stats {
    const { totals, wallet } = activePlayer(profile.data)
    return { totals, wallet, waiting: profile.data.records.some(({ appraised }) => !appraised) }
  }

  return {
    'stats:open'() {
      bots.findMoves()
      return stats()
    },
    'stats:appraised': () => reviews.catchUp().then(stats),
    'stats:history': () => historyOf(profile.data, profile.data.active),
    async 'stats:exportHistory'() {
      const { historyCsv } = await import('./history-csv')
      return dialogs.saveText(`parlour-history-${today()}.csv`, historyCsv(profile.data))
    },
    'stats:reset'({ parts }) {
      profile.keepCopy('reset')
      profile.change((data) => parts.forEach((part) => reset(data, part)))
    },
    async 'data:export'() {
      const { text, report } = await (await transfer()).export()
      return { path: await dialogs.saveText(`parlour-${today()}.json`, text), ...report }
    },
    'data:inspect': async () => (await transfer()).inspect(await dialogs.chooseFile(['json'])),
    async 'data:import'({ ticket }) {
      await (await transfer()).import(ticket)
      bots.findMoves()
      house.refreshMenu()
    },
  }
}
