import type { Messages } from '../en'

export const hotseat: Messages['hotseat'] = {}
