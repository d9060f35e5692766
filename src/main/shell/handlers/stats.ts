import type { Handlers } from '../../../shared/contract/call'
import type { statsCalls } from '../../../shared/contract/stats'
import { activePlayer } from '../../play/players'
import type { House } from '../house'

export function statsHandlers({ profile }: House): Handlers<typeof statsCalls> {
  return {
    'stats:totals': () => activePlayer(profile.data).totals,
  }
}
