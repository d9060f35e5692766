import type { arenaCalls } from '../../../shared/contract/arena'
import type { Handlers } from '../../../shared/contract/call'
import { BotFiles } from '../../storage/bot-files'
import type { House } from '../house'

export function arenaHandlers(house: House): Handlers<typeof arenaCalls> {
  const files = new BotFiles(house.folder)
  return {
    'arena:bots': ({ game }) => files.list(game),
  }
}
