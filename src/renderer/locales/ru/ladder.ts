import type { Messages } from '../en'

export const ladder: Messages['ladder'] = {}
