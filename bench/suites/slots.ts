import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { exactOdds } from '../../src/main/slots/engine/odds'
import { DEFAULT_MACHINE } from '../../src/shared/slots/default-machine'
import { percentile, timed, type Suite } from '../figure'
import { baselineRate, spinRate } from '../slots-baseline'

const BIN = join(import.meta.dirname, '../../bin/parlour.js')
const SPINS = 50_000_000
const ROUNDS = 3

/** Makes Node end its output with its peak memory, in kilobytes. */
const TELL_MEMORY = `data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))`

function slots(command: string, nodeOptions: string[] = []): string {
  return execFileSync(process.execPath, [...nodeOptions, BIN, 'slots', ...command.split(' ')], {
    encoding: 'utf8',
  })
}

function simulatorSpeed(workers: number): Promise<number> {
  return spinRate(SPINS, () => slots(`simulate --spins ${SPINS} --workers ${workers}`))
}

/** Each is about as many spins as `SPINS`. */
const SESSION_PLANS = {
  '500 spins each': '--bankroll 1000 --spins 500',
  '20 spins each': '--bankroll 100 --spins 20 --sessions 2500000',
  'played until bust': '--bankroll 100 --spins 1e7',
}

/** The spins a second of the whole command, against those of `simulate` for as many spins. */
async function sessionsAgainstSimulator(plan: string): Promise<number> {
  const ratios: number[] = []
  while (ratios.length < ROUNDS) {
    let spins = 0
    const sessions = await timed(
      () => (spins = JSON.parse(slots(`sessions ${plan} --bet 5 --workers 1 --json`)).spinsPlayed),
    )
    ratios.push((await timed(() => slots(`simulate --spins ${spins} --workers 1`))) / sessions)
  }
  return percentile(ratios, 0.5)
}

function peakMegabytes(spins: number): number {
  const output = slots(`simulate --spins ${spins} --workers 2`, ['--import', TELL_MEMORY])
  return Number(output.trim().split('\n').at(-1)) / 1024
}

async function medianTime(work: () => unknown): Promise<number> {
  const times: number[] = []
  while (times.length < 9) times.push(await timed(work))
  return percentile(times, 0.5)
}

export const measure: Suite = async function* ({ baselines }) {
  const odds = (): unknown => exactOdds(DEFAULT_MACHINE)
  yield { name: 'Exact odds at all bets, first call', value: await timed(odds), unit: 'ms', atMost: 200 }
  yield { name: 'Exact odds at all bets, later calls', value: await medianTime(odds), unit: 'ms' }
  yield { name: 'slots odds, the whole command', value: await medianTime(() => slots('odds')), unit: 'ms' }
  const brief = await medianTime(() => slots('simulate --spins 100'))
  yield { name: 'slots simulate, 100 spins, the whole command', value: brief, unit: 'ms' }

  // The three alternate, so that other load on the computer slows them equally.
  const rounds: Record<'one' | 'two' | 'baseline', number>[] = []
  while (rounds.length < ROUNDS) {
    const baseline = await baselineRate(baselines)
    rounds.push({ baseline, one: await simulatorSpeed(1), two: await simulatorSpeed(2) })
  }
  const median = (of: (round: (typeof rounds)[number]) => number): number => percentile(rounds.map(of), 0.5)
  yield { name: 'One worker at bet 5', value: median(({ one }) => one), unit: 'million spins/s' }
  yield {
    name: 'Two workers against one',
    value: median(({ one, two }) => two / one),
    unit: '×',
    atLeast: 1.7,
  }
  if (baselines.slots) {
    yield { name: 'The baseline', value: median(({ baseline }) => baseline), unit: 'million spins/s' }
    const ratio = median(({ one, baseline }) => one / baseline)
    yield { name: 'One worker against the baseline', value: ratio, unit: '×', atLeast: 20 }
  }

  for (const [name, plan] of Object.entries(SESSION_PLANS)) {
    const value = await sessionsAgainstSimulator(plan)
    yield { name: `Sessions against the simulator, ${name}`, value, unit: '×', atLeast: 0.8 }
  }

  const [short, long] = [3e7, 3e8].map(peakMegabytes)
  yield { name: 'Peak memory, 300 million spins on two workers', value: long, unit: 'MB' }
  yield { name: 'The same against 30 million spins', value: long / short, unit: '×', atMost: 1.2 }
}
