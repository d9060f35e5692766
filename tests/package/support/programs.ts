import { execFile, execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { ROOT } from '../../e2e/support/app'

/** Gives what the program printed, or throws. */
export function run([program, ...args], options = {}) {
  return execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', ...options })
}

export function makePackages(folder, args = [], env = {}) {
  const command = ['tsx', 'scripts/package.ts', '--out', folder, ...args]
  return promisify(execFile)('npx', command, { cwd: ROOT, env: { ...process.env, ...env } })
}

export function fileEndingIn(ending, folder) {
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(ending)),
  )
}
