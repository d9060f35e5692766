import type { Handlers } from '../../shared/platform/call'
import type { playersCalls } from '../../shared/players/calls'
import type { Profile } from '../../shared/players/profile-schema'
import type { Players } from '../../shared/players/types'
import { addPlayer, checkRemovable, editPlayer, playerOf, removePlayer, summarise } from './players'
import { setPreferences } from './preferences'
import type { ProfileFile } from './profile'

interface Dependencies {
  profile: ProfileFile
}

export function playersHandlers({ profile }: Dependencies): Handlers<typeof playersCalls> {
  const changePlayers = (edit: (data: Profile) => void): Players => {
    profile.change(edit)
    return summarise(profile.data)
  }
  return {
    'players:list': () => summarise(profile.data),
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
  }
}
