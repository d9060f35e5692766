import { sumBy } from '../../../shared/platform/collections'
import { CELLS, isPrize, LINES, RESPINS } from '../../../shared/slots/faces'
import type {
  Cell,
  Collectible,
  HoldAndWin,
  HoldAndWinStep,
  Placement,
  RecordedCell,
  SpinDetails,
  SpinRecord,
} from '../../../shared/slots/spin'
import { COINS_NEEDED } from './rules'

/** Expands a record into all that the page shows. It reads no machine, so editing one never changes an old spin. */
export function spinDetails(record: SpinRecord): SpinDetails {
  const read = (cell: RecordedCell): Cell => {
    if (typeof cell === 'number') return { face: 'BONUS', value: cell }
    return { face: cell, value: isPrize(cell) ? (record.prizes[cell] ?? 0) : 0 }
  }
  const grid = record.grid.map(read)
  const placements = record.placed.map(({ cell, bonus }) => ({
    cell,
    bonus: read(bonus),
    covered: grid[cell],
  }))
  const toppedUp = placements.reduce((cells, { cell, bonus }) => cells.with(cell, bonus), grid)

  const steps: HoldAndWinStep[] = []
  if (record.respins.length > 0) steps.push(collect(toppedUp, coveredPrizes(placements), RESPINS))
  for (const respin of record.respins)
    steps.push(collect(respin.grid.map(read), [], respin.left, steps.at(-1)))

  return {
    bet: record.bet,
    grid,
    featureAtStake: isFeatureAtStake(grid),
    lines: record.lines.map((line) => ({ ...line, cells: LINES[line.line] })),
    lineWin: sumBy(record.lines, ({ win }) => win),
    chest: record.chest,
    placements,
    holdAndWin: steps.length > 0 ? summarise(record, steps) : null,
    finalGrid: steps.at(-1)?.grid ?? toppedUp,
    win: record.win,
  }
}

/** Reads only the first two reels, so the last reel's slowing neither reveals its result nor fakes a near miss. */
function isFeatureAtStake(grid: readonly Cell[]): boolean {
  const stopped = grid.filter((_, cell) => cell % 3 < 2).map(({ face }) => face)
  return stopped.includes('RA') && stopped.filter((face) => face === 'BONUS').length === COINS_NEEDED - 1
}

function coveredPrizes(placements: readonly Placement[]): Collectible[] {
  return placements
    .filter(({ covered }) => isPrize(covered.face))
    .map(({ cell, covered }) => ({ ...covered, cell, covered: true }))
}

function collect(
  grid: Cell[],
  covered: readonly Collectible[],
  respinsLeft: number,
  previous?: HoldAndWinStep,
): HoldAndWinStep {
  const collectibles = grid
    .map((shown, cell) => ({ ...shown, cell, covered: false }))
    .filter(({ face }) => face === 'BONUS' || isPrize(face))
    .concat(covered)
  const collected = sumBy(collectibles, ({ value }) => value)
  const ras = CELLS.filter((cell) => grid[cell].face === 'RA').map((cell) => {
    const before = previous?.ras.find((ra) => ra.cell === cell)
    return { cell, isNew: !before, held: (before?.held ?? 0) + collected }
  })
  return { grid, collectibles, collected, ras, respinsLeft, total: sumBy(ras, ({ held }) => held) }
}

function summarise({ chest, placed }: SpinRecord, steps: HoldAndWinStep[]): HoldAndWin {
  return {
    trigger: chest ? 'chest' : placed.length > 0 ? 'extra' : 'landed',
    steps,
    prizes: steps.flatMap(({ collectibles }) => collectibles.map(({ face }) => face).filter(isPrize)),
    win: steps[steps.length - 1].total,
  }
}
