import { PRIZES } from '../../../shared/slots/faces'
import { HALF_WIDTHS } from '../../../shared/slots/odds'
import { TRIGGERS, type Trigger } from '../../../shared/slots/spin'
import type { LandingCells } from './feature-sheet'
import {
  max,
  minus,
  oneIn,
  over,
  plus,
  power,
  share,
  sqrt,
  sumProduct,
  times,
  total,
  type CellRef,
  type Formula,
  type Operand,
} from './formula'
import type { LineCells } from './lines-sheet'
import type { MachineCells } from './machine-sheet'
import type { Format, Row, Sheet } from './sheet'

const TRIGGER_NAMES: Record<Trigger, string> = {
  landed: 'a Ra and two coins',
  extra: 'the extra bonus',
  chest: 'the chest',
}
const RUN_LENGTHS = [1e4, 1e5, 1e6, 1e7, 1e8]

interface Workings {
  machine: MachineCells
  lines: LineCells
  landings: readonly LandingCells[]
  /** These have a cell for each landing. `starts` has a list of them for each bet. */
  starts: CellRef[][]
  noLineWin: CellRef[]
}

/** The figures, with a column for each bet. */
export function writeSummary(sheet: Sheet, workings: Workings): void {
  const { machine, lines, landings, starts, noLineWin } = workings
  const fill = (row: Row, format: Format, of: (at: number) => Operand): CellRef[] =>
    machine.bets.map((_, at) => row.add(of(at), format))
  const figure = (label: string, format: Format, of: (at: number) => Operand): CellRef[] =>
    fill(sheet.row(label), format, of)
  const words = (label: string, format: Format, of: (at: number) => Formula<number | string>): void => {
    const row = sheet.row(label)
    machine.bets.forEach((_, at) => row.show(of(at), format))
  }
  const section = (title: string, ...notes: string[]): CellRef[] => {
    sheet.section(title, ...notes)
    return fill(sheet.row('Bet, in credits', 'heading'), 'amount', (at) => machine.bets[at].bet)
  }
  /** The mean over all games of something that happens in Hold & Win. With nothing to measure, its chance. */
  const perGame = (at: number, of?: (landing: LandingCells) => CellRef, trigger?: Trigger): Formula => {
    const columns = [landings.map(({ chance }) => chance), starts[at], ...(of ? [landings.map(of)] : [])]
    return sumProduct(
      ...columns.map((cells) => cells.filter((_, row) => !trigger || landings[row].trigger === trigger)),
    )
  }

  const bets = section('Return to player')
  const rtpOf = (at: number, of: (landing: LandingCells) => CellRef, trigger?: Trigger): Formula =>
    over(perGame(at, of, trigger), bets[at])
  const rtpRow = sheet.row('RTP', 'strong')
  const lineRtps = figure('Lines', 'finePercent', () => lines.rtp)
  const featureRtps = figure('Hold & Win', 'finePercent', (at) => rtpOf(at, ({ payout }) => payout.mean))
  const rtps = fill(rtpRow, 'finePercent', (at) => plus(lineRtps[at], featureRtps[at]))
  figure('   from coins', 'finePercent', (at) => rtpOf(at, ({ payout }) => payout.means.BONUS))
  for (const prize of PRIZES)
    figure(`   from ${prize}`, 'finePercent', (at) => rtpOf(at, ({ payout }) => payout.means[prize]))
  figure('Hit frequency (games that win anything)', 'finePercent', (at) =>
    max(0, plus(minus(1, total(noLineWin)), sumProduct(noLineWin, starts[at]))),
  )

  section('Hold & Win')
  figure('Chest chance per bonus', 'finePercent', (at) => machine.bets[at].chestChance)
  const chances = figure('Chance per game', 'finePercent', (at) => perGame(at))
  words('Starts', 'oneIn', (at) => oneIn(chances[at]))
  for (const trigger of TRIGGERS)
    words(`   by ${TRIGGER_NAMES[trigger]}`, 'oneIn', (at) => oneIn(perGame(at, undefined, trigger)))
  for (const trigger of TRIGGERS) {
    figure(`RTP if started by ${TRIGGER_NAMES[trigger]}`, 'finePercent', (at) =>
      rtpOf(at, ({ payout }) => payout.mean, trigger),
    )
  }
  figure('Mean length, in respins', 'amount', (at) =>
    share(
      perGame(at, ({ respins }) => respins),
      chances[at],
    ),
  )
  figure('Mean win, in bets', 'amount', (at) => share(featureRtps[at], chances[at]))
  for (const prize of PRIZES)
    words(`${prize} is won`, 'oneIn', (at) => oneIn(perGame(at, ({ payout }) => payout.chances[prize])))

  section('Volatility, of one game’s win in bets')
  const parts = [
    figure('Variance of the lines', 'fine', () => lines.variance),
    figure('Variance of Hold & Win', 'fine', (at) =>
      minus(
        over(
          perGame(at, ({ payout }) => payout.square),
          power(bets[at], 2),
        ),
        power(featureRtps[at], 2),
      ),
    ),
    figure('Twice their covariance', 'fine', (at) => {
      const product = over(
        sumProduct(
          starts[at],
          landings.map(({ withLines }) => withLines),
        ),
        bets[at],
      )
      return times(2, minus(product, times(lineRtps[at], featureRtps[at])))
    }),
  ]
  const sds = fill(sheet.row('Standard deviation', 'strong'), 'fine', (at) =>
    sqrt(max(0, total(parts.map((part) => part[at])))),
  )
  const indexes = Object.entries(HALF_WIDTHS).map(([confidence, halfWidth]) => {
    const level = `${Number(confidence) * 100}%`
    return { level, cells: figure(`Volatility index at ${level}`, 'fine', (at) => times(halfWidth, sds[at])) }
  })

  for (const { level, cells } of indexes) {
    section(
      `Confidence ranges: the RTP of ${level} of runs`,
      'RTP ± volatility index / √spins. Wins are skewed, so this is rough for a run too short to expect a few GRANDs.',
    )
    for (const spins of RUN_LENGTHS) {
      const margin = (at: number): Formula => over(cells[at], sqrt(spins))
      const name = `${spins.toLocaleString('en')} spins`
      figure(`${name}: from`, 'percent', (at) => max(0, minus(rtps[at], margin(at))))
      figure(`${name}: to`, 'percent', (at) => plus(rtps[at], margin(at)))
    }
  }
}
