import { PRIZES, SYMBOLS } from '../../shared/slots/faces'
import type { MachineProblem } from '../../shared/slots/machine'
import { SYNTAX_CAUSES } from '../../shared/slots/syntax-causes'
import { toCredits } from '../../shared/slots/money'
import { rtpRange, type Imbalance, type Odds } from '../../shared/slots/odds'
import { isSkewedRun, type SampledRuns } from '../../shared/slots/sessions'
import { tailOf, WIN_EDGES, type Simulation } from '../../shared/slots/simulation'
import { alignColumns } from '../cli/columns'
import { grouped } from '../cli/numbers'
import { escapeControls } from '../platform/escape-controls'

export const percent = (share: number): string => `${(share * 100).toFixed(2)}%`
const oneIn = (chance: number): string => {
  if (chance === 0) return 'never'
  const digits = chance > 0.001 ? { maximumSignificantDigits: 4 } : { maximumFractionDigits: 0 }
  return `1 in ${(1 / chance).toLocaleString('en', digits)}`
}

export function describeSimulation(totals: Simulation, plannedSpins: number): string {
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

/** The histogram's bins, in bets. The first holds the games that win nothing, and the last has no end. */
function bins({
  histogram,
  binRtps,
}: Simulation): { from: number; to: number | null; count: number; rtp: number }[] {
  const edges = [0, 0, ...WIN_EDGES]
  return edges.map((from, bin) => ({
    from,
    to: edges[bin + 1] ?? null,
    count: histogram[bin],
    rtp: binRtps[bin],
  }))
}

/** The totals go out as JSON numbers with all their digits, which a JavaScript number may not hold. */
export function simulationJson(totals: Simulation, plannedSpins: number): string {
  const { spins, seed, totalBet, totalWin, hitRate, rtp, standardError } = totals
  const json = {
    ...(spins < plannedSpins && { stoppedEarly: true }),
    ...{ spins, seed, totalBet, totalWin, hitRate, rtp, standardError },
    maxWin: toCredits(totals.maxWin),
    tail: tailOf(totals),
    histogram: bins(totals),
  }
  return JSON.stringify(json, null, 2).replace(/"([\d.]+)"/g, '$1')
}

export function describeTail(totals: Simulation): string {
  const rows = bins(totals).map(({ from, to, count, rtp }) => [
    to === 0
      ? 'Nothing'
      : to === null
        ? `${grouped(from)} or more`
        : `${grouped(from)} to under ${grouped(to)}`,
    grouped(count),
    percent(rtp),
  ])
  return [
    '',
    'Sampled, from this run:',
    `Largest win: ${grouped(toCredits(totals.maxWin))} credits`,
    ...tailOf(totals).map(
      ({ from, count, chance }) => `${grouped(from)}× the bet or more: ${count ? oneIn(chance) : 'not seen'}`,
    ),
    '',
    ...alignColumns([['Win, in bets', 'Games', 'RTP'], ...rows], { leftColumn: 0 }),
  ].join('\n')
}

export function describeBalanced({ file, rtp }: { file: string; rtp: number }): string {
  return `Saved ${escapeControls(file)}, in which every bet returns ${percent(rtp)}.`
}

/** A table with a column for each bet. Where `sampled` has an entry for a bet, it gives the range of RTP. */
export function describeOdds(
  name: string,
  odds: readonly Odds[],
  spins: number,
  sampled: readonly (SampledRuns | undefined)[],
): string {
  const rangeEnd = (entry: Odds, end: 'low' | 'high'): string => {
    const range = sampled[odds.indexOf(entry)]?.ranges[0.95]
    return range ? `~${percent(range[end])}` : percent(rtpRange(entry, spins)[end])
  }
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
    row('  Mean respins', ({ featureRespins }) => featureRespins.toFixed(2)),
    row('  Mean win', ({ featureWin }) => `${featureWin.toFixed(2)} bets`),
    ...PRIZES.map((prize) => row(`${prize} is won`, ({ prizes }) => oneIn(prizes[prize].chance))),
    row('Standard deviation', ({ sd }) => `${sd.toFixed(2)} bets`),
    row('RTP from*', (entry) => rangeEnd(entry, 'low')),
    row('RTP to*', (entry) => rangeEnd(entry, 'high')),
  ]
  const runs = sampled.find(Boolean)?.runs
  const isRough = odds.some((entry, index) => !sampled[index] && isSkewedRun(entry, spins))
  return [
    escapeControls(name),
    '',
    ...alignColumns(rows, { leftColumn: 0 }),
    '',
    `* In 95% of runs of ${grouped(spins)} spins. All the other figures are exact.`,
    ...(runs ? [`~ Sampled from ${grouped(runs)} runs, since a run this short is skewed.`] : []),
    ...(isRough ? ['The range is rough at bets where the run is too short to expect the rare wins.'] : []),
  ].join('\n')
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
