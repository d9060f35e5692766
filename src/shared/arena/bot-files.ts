import type { GameId } from '../games'
import type { FileFailure } from '../platform/files'

/** Short enough that a name in any alphabet, with a copy's number, fits the 255 bytes of a file system. */
export const MAX_BOT_NAME = 60

/** The bot that a user's first visit to the Arena makes from the starter. */
export const FIRST_BOT = 'my-bot.js'
/** Inside a game's folder of bots. */
export const DELETED_FOLDER = 'deleted'

export const BOT_EXTENSIONS = ['js', 'ts', 'mjs', 'mts']
const EXTENSION = new RegExp(`\\.(${BOT_EXTENSIONS.join('|')})$`, 'i')
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cs}]|^[. ]/gu
const DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(?=\.|$)/i

/** A bot's file as it was read. The version is a hash of its bytes. */
export type BotText = { ok: true; source: string; version: string } | { ok: false; failure: FileFailure }

/** Where a text was written. */
export interface SavedBot {
  name: string
  version: string
}

/** A bot's change of id, when it is renamed, deleted or restored. */
export interface BotMove {
  game: GameId
  from: string
  to: string
}

/** A bot's id is its file's path in the game's folder, so no new bot can have the id of a deleted one. */
export function deletedId(name: string): string {
  return `${DELETED_FOLDER}/${name}`
}

export function isDeletedId(id: string): boolean {
  return id.startsWith(deletedId(''))
}

export function botNameOf(id: string): string {
  return id.slice(id.lastIndexOf('/') + 1)
}

export function isBotFile(name: string): boolean {
  return EXTENSION.test(name) && !name.startsWith('.')
}

/** The nearest bot file name that is valid on every system, with ` (2)` and so on for later copies. */
export function botFileName(wanted: string, copy = 1): string {
  const name = wanted.trim().normalize()
  const extension = EXTENSION.exec(name)?.[0] ?? '.js'
  const stem = [...name.replace(EXTENSION, '').replace(FORBIDDEN, '_')].slice(0, MAX_BOT_NAME).join('')
  const safe = stem.replace(DEVICE, '$&_') || 'bot'
  return (copy > 1 ? `${safe.replace(/ \(\d+\)$/, '')} (${copy})` : safe) + extension
}

/** Windows and macOS take two names with the same key for one file. */
export function fileNameKey(name: string): string {
  return name.normalize().toLowerCase()
}

export function sameFileName(a: string, b: string): boolean {
  return fileNameKey(a) === fileNameKey(b)
}

export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n')
}
