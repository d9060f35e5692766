import type { Handlers } from '../../../shared/contract/call'
import type { Advice } from '../../../shared/duel/analysis'
import type { duelCalls } from '../../../shared/duel/calls'
import { Refusal } from '../../../shared/refusal'
import { people } from '../../../shared/table'
import { tells } from '../../games/duel/tells'
import type { TableThread } from '../../jobs/table/tasks'
import { forgetHabits } from '../../play/habits'
import { activePlayer } from '../../play/players'
import type { ProfileFile } from '../../play/profile'
import { stateOf, turnOf } from '../../play/table'
import type { Tables } from '../../play/tables'
import { rulesOf } from '../../play/transcripts'

interface Dependencies {
  profile: ProfileFile
  tables: Tables
  tableThread: TableThread
}

export function duelHandlers({ profile, tables, tableThread }: Dependencies): Handlers<typeof duelCalls> {
  return {
    async 'duel:chances'({ seat, ...at }) {
      const table = tables.at(at)
      if (table.game !== 'duel') throw new Refusal('illegal')
      if (people(table.seats).length > 0 && turnOf(table) !== null) throw new Refusal('unfinished')
      const view = rulesOf('duel').view(stateOf(table), seat)
      return ((await tableThread.call('advise', { game: 'duel', view, seat })) as Advice).history
    },
    'duel:tells'() {
      const habits = activePlayer(profile.data).habits.duel
      return habits?.duels ? tells(habits) : null
    },
    'duel:forget': () => profile.change((data) => forgetHabits(data, activePlayer(data), 'duel')),
  }
}
