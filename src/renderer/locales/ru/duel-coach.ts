import type { Messages } from '../en'

export const duelCoach: Messages['duelCoach'] = {}
