import type { FileFailure } from '../../shared/platform/files'
import { escapeControls } from '../platform/escape-controls'
import { writeFileSafely } from '../platform/storage/write-file'
import { readTextFile } from '../platform/text-file'
import { UserError, writeFailure } from './terminal'

export function fileFailureReasons(maxBytes: number): Record<FileFailure, string> {
  return {
    missing: 'there is no such file',
    folder: 'it is a folder, not a file',
    'too-large': `it is too large: the limit is ${describeSize(maxBytes)}`,
    'not-utf8': 'it is not UTF-8 text; save it as UTF-8',
    unreadable: 'it cannot be read; check its permissions',
  }
}

/** Reads a file named on the command line, or tells the user why it cannot be read. */
export async function readUserFile(path: string, maxBytes: number): Promise<string> {
  const file = await readTextFile(path, maxBytes)
  if (file.ok) return file.text
  throw new UserError(`${escapeControls(path)}: ${fileFailureReasons(maxBytes)[file.failure]}`)
}

/** Writes a file named on the command line, whole or not at all. */
export function writeUserFile(path: string, contents: string | Uint8Array): void {
  // With the name forgotten, an option takes the next option for it.
  if (/^(--|$)/.test(path)) throw new UserError(`give a file's name in place of "${escapeControls(path)}"`)
  try {
    writeFileSafely(path, contents)
  } catch (error) {
    throw writeFailure(path, error)
  }
}

function describeSize(bytes: number): string {
  return bytes < 2 ** 20 ? `${bytes / 2 ** 10} KB` : `${bytes / 2 ** 20} MB`
}
