import { join, posix } from 'node:path'
import { protocol } from 'electron'

export const ORIGIN = 'app://parlour'

const PAGE_FOLDER = join(import.meta.dirname, '../renderer')

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

/** Must be called before the app is ready. */
export function declareProtocol(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

/** Settles once a style sheet has been served. */
export function servePage(): Promise<void> {
  return new Promise((stylesServed) => {
    // Its successor, `protocol.handle`, first loads Node's whole fetch stack, which slows the start by a quarter.
    protocol.registerFileProtocol('app', ({ url }, answer) => {
      // The path is not percent-decoded, and normalising from the root leaves no way up out of the folder.
      const path = posix.normalize(new URL(url).pathname.replaceAll('\\', '/'))
      answer({ path: join(PAGE_FOLDER, path), headers: { 'content-security-policy': POLICY } })
      if (path.endsWith('.css')) setImmediate(stylesServed)
    })
  })
}
