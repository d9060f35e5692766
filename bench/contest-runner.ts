// Plays contests through the built command line.
import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { ThinkingTimes } from '../src/shared/arena/types'
import type { Figure } from './figure'

const BIN = join(import.meta.dirname, '../bin/parlour.js')
const PRINT_PEAK_MEMORY = `data:text/javascript,import { isMainThread } from 'node:worker_threads'
  ;if (isMainThread) process.on('exit', () => console.error(process.resourceUsage().maxRSS))`

export const TRIVIAL_BOT = "export const move = ({ points }) => (points < 17 ? 'hit' : 'stand')"

export interface Match {
  games: number
  faults: [number, number]
  bots: { thinking: ThinkingTimes }[]
}

export type Run = (
  command: string,
) => Promise<{ result: Match & { matches: Match[] }; seconds: number; mb: number }>

export function runnerIn(cwd: string, nodeArgs: string[] = []): Run {
  return async (command) => {
    const options = ['--seed', '1', '--json', '--times', '--user-data-dir', 'data']
    const args = [...nodeArgs, '--import', PRINT_PEAK_MEMORY, BIN, ...command.split(' '), ...options]
    const start = performance.now()
    const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { cwd, maxBuffer: 2 ** 28 })
    return {
      result: JSON.parse(stdout),
      seconds: (performance.now() - start) / 1000,
      mb: Number(stderr) / 1024,
    }
  }
}

/** Measures in a temporary folder that holds the sources, each under its name. */
export async function* withBots(
  sources: Record<string, string>,
  measure: (folder: string) => AsyncIterable<Figure>,
): AsyncIterable<Figure> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'))
  try {
    for (const [name, source] of Object.entries(sources)) writeFileSync(join(folder, name), source)
    yield* measure(folder)
  } finally {
    rmSync(folder, { recursive: true })
  }
}
