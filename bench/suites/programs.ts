import { execFile } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { Worker } from 'node:worker_threads'
import type { ThinkingTimes } from '../../src/shared/arena/types'
import type { Figure, Suite } from '../figure'

const BIN = join(import.meta.dirname, '../../bin/parlour.js')
const STARTERS = join(import.meta.dirname, '../../resources/programs')

/** The Python starter, with a line at its top level and a line before each move. */
const python = (top: string, beforeMove: string): string =>
  readFileSync(join(STARTERS, 'starter.py'), 'utf8').replace(
    'def blackjack_move(state):',
    `${top}\ndef blackjack_move(state):\n    ${beforeMove}`,
  )

const worksFor = (ms: number): string =>
  python('import time', `end = time.process_time() + ${ms / 1000}\n    while time.process_time() < end: pass`)

const BOTS = {
  'listens.js': `let wins = 0
    export const move = ({ points }) => (points < 17 ? 'hit' : 'stand')
    export function onResult({ outcome }) { if (outcome === 'win') wins++ }`,
  // Its heap grows, so that each full collection takes longer than the limit.
  'hoards.py': python('seen = [[] for _ in range(500000)]', 'seen.append(state)'),
  '3ms.py': worksFor(3),
  '15ms.py': worksFor(15),
  'sleeps-15ms.py': python('import time', 'time.sleep(0.015)'),
}

interface Match {
  games: number
  faults: [number, number]
  bots: { thinking: ThinkingTimes }[]
  seconds: number
}

type Play = (bots: string, games: number) => Promise<Match>

function playerIn(cwd: string): Play {
  return async (bots, games) => {
    const args = `match blackjack ${bots} --games ${games} --allow-programs --seed 1 --json --times`.split(
      ' ',
    )
    const start = performance.now()
    const { stdout } = await promisify(execFile)(process.execPath, [BIN, ...args], { cwd })
    return { ...JSON.parse(stdout), seconds: (performance.now() - start) / 1000 }
  }
}

async function* speed(play: Play): AsyncIterable<Figure> {
  for (const bot of ['starter.py', 'Starter.java']) {
    const { seconds } = await play(`${bot} medium`, 1)
    yield { name: `a match of one game with ${bot}, start to end`, value: seconds * 1000, unit: 'ms' }
  }
  for (const [bots, atLeast] of [
    ['starter.py medium', 2000],
    ['starter.py listens.js', 2000],
    ['starter.py starter.py', undefined],
    ['Starter.java medium', undefined],
  ] as const) {
    const { games, seconds } = await play(bots, 20_000)
    const name = `${bots.replace(' ', ' v ')}, start-up included`
    yield { name, value: games / seconds, unit: 'games/s', atLeast }
  }
}

async function* fairness(play: Play): AsyncIterable<Figure> {
  const busyThreads = Array.from(
    { length: availableParallelism() },
    () => new Worker('for (;;);', { eval: true }),
  )
  try {
    for (const [bot, games] of Object.entries({
      'hoards.py': 50_000,
      'Starter.java': 50_000,
      '3ms.py': 1000,
    })) {
      const { faults, bots } = await play(`${bot} easy`, games)
      const name = `busy cores: ${bot}, faults in ${bots[0].thinking.requests} requests`
      yield { name, value: faults[0], unit: 'faults', atMost: 0 }
    }
    for (const bot of ['15ms.py', 'sleeps-15ms.py']) {
      const { games } = await play(`${bot} easy`, 1000)
      yield { name: `busy cores: ${bot}, games until it forfeits`, value: games, unit: 'games', atMost: 30 }
    }
  } finally {
    await Promise.all(busyThreads.map((thread) => thread.terminate()))
  }
}

export const measure: Suite = async function* () {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'))
  try {
    cpSync(STARTERS, folder, { recursive: true })
    for (const [name, source] of Object.entries(BOTS)) writeFileSync(join(folder, name), source)
    yield* speed(playerIn(folder))
    yield* fairness(playerIn(folder))
  } finally {
    rmSync(folder, { recursive: true })
  }
}
