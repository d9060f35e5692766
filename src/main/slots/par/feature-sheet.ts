import { recordOf } from '../../../shared/platform/collections'
import { FACES, isBonus, PRIZES, RESPINS } from '../../../shared/slots/faces'
import { TRIGGERS, type Trigger } from '../../../shared/slots/spin'
import { upTo } from '../engine/numbers'
import { startChance, WHOLE_GRID, type CellCounts } from '../engine/odds/feature'
import { COINS_NEEDED, triggerFor } from '../engine/rules'
import { min, plus, power, share, sumProduct, times, total, type CellRef, type Operand } from './formula'
import { LINE_KINDS, type LineCells } from './lines-sheet'
import type { MachineCells, Reel } from './machine-sheet'
import {
  binomialChance,
  COLLECTED,
  mixture,
  PAYOUT_HEADINGS,
  sumOfDraws,
  writePayout,
  type Payout,
} from './payout'
import type { Sheet } from './sheet'

/** One way for bonuses to land, and what follows if Hold & Win then starts. */
export interface LandingCells {
  name: string
  ras: number
  coins: number
  trigger: Trigger
  chance: CellRef
  payout: Payout<CellRef>
  respins: CellRef
  /** The mean of the lines' pay times the feature's, over the grids with these bonuses, times their chance. */
  withLines: CellRef
}

type CellPayouts = Record<'coin' | 'outer' | 'middle' | 'respinOuter' | 'respinMiddle', Payout>

interface Rest {
  payout: Payout
  respins: Operand
}

/** Writes the workings of Hold & Win. The landings of each trigger stand together. */
export function writeFeature(sheet: Sheet, machine: MachineCells, lines: LineCells): LandingCells[] {
  sheet.notes(
    'Every Ra collects each coin and prize on the grid. Three respins follow, and a new Ra restores them. Amounts are in credits.',
  )
  const cells = writeCells(sheet, machine)
  const rests = writeRespins(sheet, cells, machine.holdAndWin.middle.chances.RA)

  sheet.section(
    'The whole feature, by the bonuses that land',
    'Each payout is what follows if Hold & Win starts. The last column gives its covariance with the lines.',
  )
  sheet.headings('On the grid', 'Chance', 'Mean respins', ...PAYOUT_HEADINGS, 'Chance × lines’ pay × feature')
  const counts = upTo(WHOLE_GRID.middle).flatMap((ras) =>
    upTo(WHOLE_GRID.outer).map((coins) => ({ ras, coins, trigger: triggerFor(ras, coins) })),
  )
  const inOrder = TRIGGERS.flatMap((trigger) => counts.filter((count) => count.trigger === trigger))
  return inOrder.map(({ ras, coins, trigger }) => {
    const frozen = Math.max(ras, 1)
    /** `outer` and `middle` count the cells that may land anything. The others hold a symbol. */
    const landing = ({ outer, middle } = WHOLE_GRID): { chance: Operand; payout: Payout } => ({
      chance: bonusChance(machine, { ras, coins }, { outer, middle }),
      payout: sumOfDraws(
        { of: cells.coin, count: Math.max(coins, COINS_NEEDED), paid: frozen },
        { of: cells.outer, count: outer - coins, paid: frozen },
        { of: cells.middle, count: middle - ras, paid: frozen },
        { of: rests[frozen].payout, count: 1, paid: 1 },
      ),
    })
    // A line that pays holds no bonus and no prize.
    const withLines = LINE_KINDS.map(({ middle, count, columns }, kind) => {
      const open = { outer: WHOLE_GRID.outer - (columns.length - middle), middle: WHOLE_GRID.middle - middle }
      const { chance, payout } = landing(open)
      return times(count, lines.means[kind], chance, payout.mean)
    })
    const name = `${ras} Ra, ${coins} ${coins === 1 ? 'coin' : 'coins'}`
    const row = sheet.row(name)
    const { chance, payout } = landing()
    return {
      name,
      ras,
      coins,
      trigger,
      chance: row.add(chance, 'chance'),
      respins: row.add(rests[frozen].respins),
      payout: writePayout(row, payout),
      withLines: row.add(plus(...withLines), 'chance'),
    }
  })
}

/** The chance that exactly these bonuses land on the open cells. */
export function bonusChance(
  { base }: MachineCells,
  { ras, coins }: Pick<LandingCells, 'ras' | 'coins'>,
  open: CellCounts,
): Operand {
  return times(
    binomialChance(open.middle, ras, base.middle.chances.RA),
    binomialChance(open.outer, coins, base.outer.chances.BONUS),
  )
}

/** Returns, for each bet and then each landing, the chance that Hold & Win starts. */
export function writeStarts(
  sheet: Sheet,
  { bets }: MachineCells,
  landings: readonly LandingCells[],
): CellRef[][] {
  sheet.section(
    'The chance that Hold & Win starts, at each bet',
    'A Ra and two coins always start it. A Ra and one coin need the extra bonus to be a coin. Otherwise the chest decides.',
  )
  sheet.headings('On the grid', ...bets.map((_, index) => `Bet ${index + 1}`))
  const rows = landings.map(({ name }) => sheet.row(name))
  return bets.map(({ chestChance }) =>
    landings.map(({ ras, coins, trigger }, at) =>
      rows[at].add(
        trigger === 'chest' ? min(1, times(ras + coins, chestChance)) : startChance(ras, coins, 0),
        'chance',
      ),
    ),
  )
}

function writeCells(sheet: Sheet, { coins, prizes, base, holdAndWin }: MachineCells): CellPayouts {
  sheet.section('What one cell gives a Ra')
  sheet.headings('Cell', '', '', ...PAYOUT_HEADINGS)
  const write = (label: string, payout: Omit<Payout, 'mean'>): Payout =>
    writePayout(sheet.row(label).skip().skip(), payout)
  const coin = write('A coin', {
    means: recordOf(COLLECTED, (face) => (face === 'BONUS' ? sumProduct(coins.values, coins.chances) : 0)),
    square: sumProduct(coins.values, coins.values, coins.chances),
    chances: recordOf(PRIZES, () => 0),
  })
  const cell = (chances: Record<(typeof COLLECTED)[number], Operand>): Omit<Payout, 'mean'> => ({
    means: recordOf(COLLECTED, (face) => times(chances[face], face === 'BONUS' ? coin.mean : prizes[face])),
    square: plus(
      ...COLLECTED.map((face) =>
        times(chances[face], face === 'BONUS' ? coin.square : power(prizes[face], 2)),
      ),
    ),
    chances,
  })
  const withoutBonus = ({ weights }: Reel): Omit<Payout, 'mean'> => {
    const others = total(FACES.filter((face) => !isBonus(face)).map((face) => weights[face]))
    return cell(recordOf(COLLECTED, (face) => (face === 'BONUS' ? 0 : share(weights[face], others))))
  }
  return {
    coin,
    outer: write('Base game, outer, no coin', withoutBonus(base.outer)),
    middle: write('Base game, middle, no Ra', withoutBonus(base.middle)),
    respinOuter: write('Respin, outer', cell(holdAndWin.outer.chances)),
    respinMiddle: write('Respin, middle, no Ra', withoutBonus(holdAndWin.middle)),
  }
}

/** Returns what is still to come when all respins are left, indexed by the number of frozen Ra. */
function writeRespins(sheet: Sheet, cells: CellPayouts, raChance: CellRef): Rest[] {
  const raCounts = upTo(WHOLE_GRID.middle).slice(1)
  sheet.section('What one respin pays')
  sheet.headings('Ra on the grid after it', '', '', ...PAYOUT_HEADINGS)
  const steps: Payout[] = []
  for (const ras of raCounts) {
    const collected = sumOfDraws(
      { of: cells.respinOuter, count: WHOLE_GRID.outer, paid: ras },
      { of: cells.respinMiddle, count: WHOLE_GRID.middle - ras, paid: ras },
    )
    steps[ras] = writePayout(sheet.row(`${ras} Ra`).skip().skip(), collected)
  }

  sheet.section('What the respins that are left will pay')
  sheet.headings('State', '', 'Mean respins', ...PAYOUT_HEADINGS)
  const withAllRespins: Rest[] = []
  for (const frozen of raCounts.toReversed()) {
    const free = WHOLE_GRID.middle - frozen
    let rest: Rest | undefined
    for (let left = 1; left <= RESPINS; left++) {
      const cases = upTo(free).map((newRas) => {
        const next = newRas > 0 ? withAllRespins[frozen + newRas] : rest
        const parts = [steps[frozen + newRas], ...(next ? [next.payout] : [])]
        return {
          chance: binomialChance(free, newRas, raChance),
          payout: sumOfDraws(...parts.map((of) => ({ of, count: 1, paid: 1 }))),
          respins: next?.respins ?? 0,
        }
      })
      const row = sheet.row(`${frozen} Ra, ${left} left`).skip()
      rest = withAllRespins[frozen] = {
        respins: row.add(plus(1, ...cases.map(({ chance, respins }) => times(chance, respins)))),
        payout: writePayout(row, mixture(cases.map(({ chance, payout }) => [chance, payout]))),
      }
    }
  }
  return withAllRespins
}
