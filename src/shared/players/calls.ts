import * as z from 'zod'
import { gives, takes } from '../platform/call'
import { id } from '../platform/schemas'
import { gameId } from '../table/schemas'
import { preferenceFields } from './preferences-schema'
import { playerFace, playerName } from './profile-schema'
import type { Players } from './types'

export const playersCalls = {
  'players:list': gives<Players>(),
  'players:add': takes({ name: playerName, face: playerFace }).gives<Players>(),
  'players:edit': takes({ id, name: playerName, face: playerFace }).gives<Players>(),
  'players:prefer': takes({
    id,
    game: gameId,
    ...z.object(preferenceFields).partial().shape,
  }).gives<Players>(),
  'players:switch': takes({ id }).gives<Players>(),
  'players:remove': takes({ id }).gives<Players>(),
}
