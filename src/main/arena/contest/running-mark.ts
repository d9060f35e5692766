// Tells the app and the command line that a saved contest is being played, so that neither resumes or deletes it.
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'

const RENEW_EVERY_MS = 5000
/** After a kill, another process may be given the same id. */
const EXPIRES_AFTER_MS = 30_000

/** Keeps this process's id in the file. Gives the function that removes it. */
export function markRunning(path: string): () => void {
  const tryTo = (step: () => void): void => {
    try {
      step()
    } catch {
      // A disk that refuses this refuses the results too, which is reported.
    }
  }
  const renew = (): void => tryTo(() => writeFileSync(path, String(process.pid)))
  renew()
  const timer = setInterval(renew, RENEW_EVERY_MS).unref()
  return () => {
    clearInterval(timer)
    tryTo(() => rmSync(path))
  }
}

export function isMarkedRunning(path: string): boolean {
  try {
    const pid = Number(readFileSync(path, 'utf8'))
    // Signal 0 only asks whether the process exists, and throws if it does not.
    return pid > 0 && Date.now() - statSync(path).mtimeMs < EXPIRES_AFTER_MS && process.kill(pid, 0)
  } catch {
    return false
  }
}
