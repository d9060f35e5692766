import { readFile } from 'node:fs/promises'
import { extname, join, posix } from 'node:path'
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

/** The only kinds of file that the page is made of. */
const TYPES: Record<string, string | undefined> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

/** Must be called before the app is ready. */
export function declareProtocol(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

export function servePage(): void {
  protocol.handle('app', async ({ url }) => {
    // The path is not percent-decoded, and normalising from the root leaves no way up out of the folder.
    const path = posix.normalize(new URL(url).pathname)
    const type = TYPES[extname(path)]
    const body = type && (await readFile(join(PAGE_FOLDER, path)).catch(() => null))
    if (!body) return new Response(null, { status: 404 })
    return new Response(body, { headers: { 'content-type': type, 'content-security-policy': POLICY } })
  })
}
