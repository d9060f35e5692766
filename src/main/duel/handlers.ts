import type { Advice } from '../../shared/duel/analysis'
import type { duelCalls } from '../../shared/duel/calls'
import type { Handlers } from '../../shared/platform/call'
import { Refusal } from '../../shared/platform/refusal'
import { people } from '../../shared/table/types'
import { activePlayer } from '../players/players'
import type { ProfileFile } from '../players/profile'
import { rulesOf } from '../table/engine/transcripts'
import { forgetHabits } from '../table/habits'
import { stateOf, turnOf } from '../table/lifecycle'
import type { Tables } from '../table/tables'
import type { TableThread } from '../table/tasks'
import { tells } from './engine/tells'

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
