import type { Messages } from '../en'

export const puzzles: Messages['puzzles'] = {}
