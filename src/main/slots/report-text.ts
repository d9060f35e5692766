import { PRIZES, SYMBOLS } from '../../shared/slots/faces'
import type { MachineProblem } from '../../shared/slots/machine'
import { SYNTAX_CAUSES } from '../../shared/slots/syntax-causes'
import { toCredits } from '../../shared/slots/money'
import { rtpRange, type Imbalance, type Odds } from '../../shared/slots/odds'
import type { Simulation } from '../../shared/slots/simulation'
import { alignColumns } from '../cli/columns'
import { escapeControls } from '../platform/escape-controls'

const percent = (share: number): string => `${(share * 100).toFixed(2)}%`
const grouped = (value: number): string => value.toLocaleString('en')
const oneIn = (chance: number): string => {
  if (chance === 0) return 'never'
  const digits = chance > 0.001 ? { maximumSignificantDigits: 4 } : { maximumFractionDigits: 0 }
  return `1 in ${(1 / chance).toLocaleString('en', digits)}`
}

/** What the command prints of a simulation. */
export type SimulationTotals = Omit<Simulation, 'trace' | 'histogram'>

export function describeSimulation(totals: SimulationTotals, plannedSpins: number): string {
  const { spins, seed, totalBet, totalWin, hitRate, rtp } = totals
  const stopped = `Stopped early, after ${grouped(spins)} of ${grouped(plannedSpins)} spins (seed ${seed})`
  return [
    ...(spins < plannedSpins ? [stopped] : []),
    `Total Bet: ${totalBet}`,
    `Total Win: ${totalWin}`,
    `Total Hit Rate: ${percent(hitRate)}`,
    `Return to Player (RTP): ${percent(rtp)}`,
  ].join('\n')
}

/** The totals go out as JSON numbers with all their digits, which a JavaScript number may not hold. */
export function simulationJson(totals: SimulationTotals, plannedSpins: number): string {
  const keys = ['stoppedEarly', 'spins', 'seed', 'totalBet', 'totalWin', 'hitRate', 'rtp', 'standardError']
  const marked = totals.spins < plannedSpins ? { ...totals, stoppedEarly: true } : totals
  return JSON.stringify(marked, keys, 2).replace(/"([\d.]+)"/g, '$1')
}

export function describeBalanced({ file, rtp }: { file: string; rtp: number }): string {
  return `Saved ${escapeControls(file)}, in which every bet returns ${percent(rtp)}.`
}

/** A table with a column for each bet. */
export function describeOdds(name: string, odds: readonly Odds[], spins: number): string {
  const row = (label: string, cell: (entry: Odds) => string): string[] => [label, ...odds.map(cell)]
  const rows = [
    row('Bet', ({ bet }) => String(toCredits(bet))),
    row('RTP', ({ rtp }) => percent(rtp)),
    row('  Lines', ({ lineRtp }) => percent(lineRtp)),
    ...SYMBOLS.map((symbol) => row(`    ${symbol}`, ({ symbolRtp }) => percent(symbolRtp[symbol]))),
    row('  Hold & Win', ({ featureRtp }) => percent(featureRtp)),
    row('    Coins', ({ coinRtp }) => percent(coinRtp)),
    ...PRIZES.map((prize) => row(`    ${prize}`, ({ prizes }) => percent(prizes[prize].rtp))),
    row('Hit rate', ({ hitRate }) => percent(hitRate)),
    row('Hold & Win starts', ({ featureChance }) => oneIn(featureChance)),
    ...PRIZES.map((prize) => row(`${prize} is won`, ({ prizes }) => oneIn(prizes[prize].chance))),
    row('Standard deviation', ({ sd }) => `${sd.toFixed(2)} bets`),
    row('RTP from*', (entry) => percent(rtpRange(entry, spins).low)),
    row('RTP to*', (entry) => percent(rtpRange(entry, spins).high)),
  ]
  const lines = alignColumns(rows, { leftColumn: 0 })
  return [escapeControls(name), '', ...lines, '', `* In 95% of runs of ${grouped(spins)} spins.`].join('\n')
}

export function describeImbalances(target: number, imbalances: readonly Imbalance[]): string {
  const lines = imbalances.map(({ bet, reason, least, most }) => {
    const reasons: Record<Imbalance['reason'], string> = {
      'pays-too-much': `${percent(least)} even if the chest never opens`,
      'pays-too-little': `only ${percent(most)} even if the chest opens whenever it can`,
      'no-chest': `${percent(least)} at any chance, since no grid that lands can open the chest`,
    }
    return `  bet ${toCredits(bet)} returns ${reasons[reason]}`
  })
  return [`the chest cannot bring every bet to ${percent(target)}`, ...lines].join('\n')
}

export function describeProblems(file: string, problems: readonly MachineProblem[]): string {
  const lines = problems.map((problem) => `  ${problem.path || 'the file'}: ${reasonFor(problem)}`)
  return [`${file} is not a valid machine`, ...lines].map(escapeControls).join('\n')
}

function reasonFor({ code, params }: MachineProblem): string {
  switch (code) {
    case 'not-json':
      return `is not valid JSON at line ${params.line}, column ${params.column}${params.found && ` (${params.found})`}: ${SYNTAX_CAUSES[params.cause]}`
    case 'empty-file':
      return 'is empty'
    case 'missing':
      return 'is missing'
    case 'unknown-key':
      return `is an unknown key; the keys here are ${params.known}`
    case 'repeated-key':
      return 'is given twice; keep one'
    case 'wrong-type':
      if (params.expected === 'number') return 'must be a number, such as 1.5, with no quotes'
      return `must be ${/^[ao]/.test(params.expected) ? 'an' : 'a'} ${params.expected}`
    case 'too-small':
      return params.least === 0 ? 'must not be negative' : `must be at least ${params.least}`
    case 'too-big':
      return `must be at most ${grouped(params.most)}`
    case 'not-multiple':
      return `must be a multiple of ${params.step}`
    case 'too-long':
      return `is too long: the limit is ${grouped(params.most)}`
    case 'ra-in-outer':
      return 'Ra lands only in the middle column'
    case 'coin-in-middle':
      return 'coins land only in the outer columns'
    case 'no-weight':
      return 'is empty: at least one weight must be above 0'
    case 'no-bets':
      return 'is empty: at least one bet is needed'
    case 'repeated-bet':
      return `the bet ${params.bet} is listed twice`
  }
}
