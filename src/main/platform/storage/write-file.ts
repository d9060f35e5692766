import { appendFileSync, statSync, writeFileSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { DraftFile } from './draft-file'
import { retryWhileLocked, retryWhileLockedSync } from './locked-files'

/** These name an open descriptor, even when the shell has pointed it at a regular file. */
const DESCRIPTOR_PATH = /^\/(dev\/std(out|err)$|dev\/fd\/|proc\/[^/]+\/fd\/)/

/** Whether a path is a device, a pipe or the like, which can be written to but must not be replaced. */
function isStream(path: string): boolean {
  return DESCRIPTOR_PATH.test(resolve(path)) || statSync(path, { throwIfNoEntry: false })?.isFile() === false
}

/** Replaces a file whole or not at all: the text goes to a draft beside it, which is then renamed over it. */
export function writeFileSafely(path: string, text: string | Uint8Array): void {
  if (isStream(path)) return appendFileSync(path, text)
  const draft = new DraftFile(path)
  try {
    retryWhileLockedSync(() => writeFileSync(draft.path, text, { flush: true }))
    retryWhileLockedSync(() => draft.commit())
  } finally {
    draft.discard()
  }
}

/** The same for a long text, which may come in parts. The process goes on with other work between them. */
export async function writeFileSafelyAsync(
  path: string,
  text: string | Uint8Array | Iterable<string>,
): Promise<void> {
  if (isStream(path)) return writeFile(path, text, { flag: 'a' })
  const draft = new DraftFile(path)
  try {
    await writeFile(draft.path, text, { flush: true })
    await retryWhileLocked(() => draft.commit())
  } finally {
    draft.discard()
  }
}
