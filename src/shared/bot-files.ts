import type { FileFailure } from './files'

/** Short enough that a name in any script, with a copy's number, fits the 255 bytes of a file system. */
export const MAX_BOT_NAME = 60

export const BOT_EXTENSIONS = ['js', 'ts', 'mjs', 'mts']
const EXTENSION = new RegExp(`\\.(${BOT_EXTENSIONS.join('|')})$`, 'i')
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cs}]|^[. ]/gu
const DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(?=\.|$)/i

/** A bot's file as it was read. The version names its exact bytes. */
export type BotText = { ok: true; source: string; version: string } | { ok: false; failure: FileFailure }

/** Where a text was written. */
export interface SavedBot {
  name: string
  version: string
}

export function isBotFile(name: string): boolean {
  return EXTENSION.test(name) && !name.startsWith('.')
}

/** The nearest name that is a bot's on every system, with ` (2)` and so on for later copies. */
export function botFileName(wanted: string, copy = 1): string {
  const name = wanted.trim().normalize()
  const extension = EXTENSION.exec(name)?.[0] ?? '.js'
  const stem = [...name.replace(EXTENSION, '').replace(FORBIDDEN, '_')].slice(0, MAX_BOT_NAME).join('')
  const safe = stem.replace(DEVICE, '$&_') || 'bot'
  return (copy > 1 ? `${safe.replace(/ \(\d+\)$/, '')} (${copy})` : safe) + extension
}

/** Windows and macOS take these for one file. */
export function sameFileName(a: string, b: string): boolean {
  return a.normalize().toLowerCase() === b.normalize().toLowerCase()
}
