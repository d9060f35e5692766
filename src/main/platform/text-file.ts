import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import type { FileFailure } from '../../shared/platform/files'

const FAILURES: Record<string, FileFailure | undefined> = {
  ENOENT: 'missing',
  ENOTDIR: 'missing',
  EISDIR: 'folder',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'not-utf8',
}

export type TextFile = { ok: true; text: string } | { ok: false; failure: FileFailure }

export function failureOf(error: unknown): FileFailure {
  return FAILURES[(error as NodeJS.ErrnoException).code ?? ''] ?? 'unreadable'
}

/** A user's UTF-8 file of any length, in pieces and without its BOM. `failureOf` names what it throws. */
export async function* textChunks(path: string): AsyncIterable<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true })
  for await (const bytes of createReadStream(path)) yield decoder.decode(bytes, { stream: true })
  yield decoder.decode()
}

/** Reads a user's UTF-8 file, without its BOM. It stops one byte past the limit, since a pipe has no size to ask. */
export async function readTextFile(path: string, maxBytes: number): Promise<TextFile> {
  try {
    const bytes = await buffer(createReadStream(path, { end: maxBytes }))
    if (bytes.length > maxBytes) return { ok: false, failure: 'too-large' }
    return { ok: true, text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) }
  } catch (error) {
    return { ok: false, failure: failureOf(error) }
  }
}
