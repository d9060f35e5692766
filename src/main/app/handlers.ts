import { app, shell } from 'electron'
import type { houseCalls } from '../../shared/app/calls'
import { GAME_IDS } from '../../shared/games'
import type { Handlers } from '../../shared/platform/call'
import { recordOf } from '../../shared/platform/collections'
import type { Profile } from '../../shared/players/profile-schema'
import type { Players } from '../../shared/players/types'
import {
  activePlayer,
  addPlayer,
  checkRemovable,
  editPlayer,
  playerOf,
  removePlayer,
  summarise,
} from '../players/players'
import { setPreferences } from '../players/preferences'
import type { House } from '../services'
import { summariseGame } from '../table/opponents'

export function houseHandlers(house: House): Handlers<typeof houseCalls> {
  const { settings, profile } = house
  const changePlayers = (edit: (data: Profile) => void): Players => {
    profile.change(edit)
    return summarise(profile.data)
  }
  return {
    'house:state': () => ({
      settings: settings.data,
      players: summarise(profile.data),
      games: recordOf(GAME_IDS, summariseGame),
      practiceGame: activePlayer(profile.data).tables.practice?.game ?? null,
      notices: house.notices,
      entrance: process.argv.includes('cheat_code') ? 'slots' : null,
      version: app.getVersion(),
      dataFolder: house.folder,
    }),
    'house:showData': () => void shell.openPath(house.folder),
    'notices:dismiss'() {
      house.dismissNotices()
      return house.notices
    },
    'settings:change'(changes) {
      const given = Object.entries(changes).filter(([, value]) => value !== undefined)
      settings.change((data) => Object.assign(data, Object.fromEntries(given)))
      if (changes.language) house.refreshMenu()
      return settings.data
    },
    'players:add': ({ name, face }) => changePlayers((data) => addPlayer(data, name, face)),
    'players:edit': ({ id, name, face }) => changePlayers((data) => editPlayer(data, id, name, face)),
    'players:prefer': ({ id, game, ...changes }) =>
      changePlayers((data) => setPreferences(playerOf(data, id), game, changes)),
    'players:switch': ({ id }) => changePlayers((data) => (data.active = playerOf(data, id).id)),
    'players:remove'({ id }) {
      checkRemovable(profile.data, id)
      profile.keepCopy('removal')
      return changePlayers((data) => removePlayer(data, id))
    },
    'job:cancel': ({ name }) => house.jobs.cancel(name),
  }
}
