import { renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'

/** Replaces a file whole or not at all: the text goes to a draft beside it, which is then renamed over it. */
export function writeFileSafely(path: string, text: string | Uint8Array): void {
  const draft = join(dirname(path), `.${basename(path)}.draft`)
  try {
    writeFileSync(draft, text, { flush: true })
    renameSync(draft, path)
  } finally {
    rmSync(draft, { force: true })
  }
}
