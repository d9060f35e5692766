import {
  CELLS,
  columnOf,
  isBonus,
  isPrize,
  RESPINS,
  type Face,
  type LineSymbol,
} from '../../../shared/slots/faces'
import type { Machine } from '../../../shared/slots/machine'
import { toHundredths } from '../../../shared/slots/money'
import type { Random } from '../../platform/random'
import { AliasSampler } from './alias-sampler'
import { checkSlotAssumptions } from './assumptions'
import { chestOpenChance, COINS_NEEDED, lineSymbol, triggerFor } from './rules'
import { columnSampler, FIRST, SECOND, tabulate, THIRD, type Triple } from './triples'

// Runs once, on import, so that it costs a spin nothing.
checkSlotAssumptions()

/** Is told each random outcome of a spin, in order. */
export interface Recorder {
  landed(left: Triple, middle: Triple, right: Triple): void
  /** The value of one of the coins that have just landed. */
  coin(value: number): void
  chestOpened(): void
  placed(cell: number, bonus: 'RA' | number): void
  respun(left: Triple, middle: Triple, right: Triple, respinsLeft: number): void
}

const MIDDLE_CELLS = CELLS.filter((cell) => columnOf(cell) === 'middle')
const OUTER_CELLS = CELLS.filter((cell) => columnOf(cell) === 'outer')

const bonus = (face: Face): number => Number(isBonus(face))
const BONUS_COUNT = tabulate((a, b, c) => bonus(a) + bonus(b) + bonus(c))
/** A column's bonuses as a set of cells, one bit each, if it were the left column. */
const BONUS_CELLS = tabulate((a, b, c) => bonus(a) | (bonus(b) << 3) | (bonus(c) << 6))
/** A mask with all four bits set for each bonus in a column. In the middle column, that is its Ra alone. */
const BONUS_MASK = tabulate((a, b, c) => bonus(a) * FIRST + bonus(b) * SECOND + bonus(c) * THIRD)

/** A machine at one of its bets, ready to spin. The reels and the simulator both play through it. */
export class Slot {
  private readonly chestChance: number
  private readonly linePays: Int32Array
  private readonly prizeSums: Int32Array
  private readonly coinValues: AliasSampler
  private readonly outer: AliasSampler
  private readonly middle: AliasSampler
  private readonly respinOuter: AliasSampler
  private readonly respinMiddle: AliasSampler

  /** Throws unless the machine lists `bet`, which is in hundredths. */
  constructor(
    readonly machine: Machine,
    readonly bet: number,
  ) {
    const listed = machine.bets.find((entry) => toHundredths(entry.bet) === bet)
    if (!listed) throw new RangeError(`The machine has no bet of ${bet} hundredths`)
    this.chestChance = listed.chestChance
    this.linePays = tabulate((a, b, c) => this.pay(lineSymbol(a, b, c)))
    const prize = (face: Face): number => (isPrize(face) ? toHundredths(machine.prizes[face]) : 0)
    this.prizeSums = tabulate((a, b, c) => prize(a) + prize(b) + prize(c))
    this.coinValues = new AliasSampler(
      machine.bonusValues.map(({ value }) => toHundredths(value)),
      machine.bonusValues.map(({ weight }) => weight),
    )
    this.outer = columnSampler(machine.base.outer)
    this.middle = columnSampler(machine.base.middle)
    this.respinOuter = columnSampler(machine.holdAndWin.outer)
    this.respinMiddle = columnSampler(machine.holdAndWin.middle)
  }

  /** Plays one game, Hold & Win included, and returns its win. A recorder changes no draw. */
  spin(random: Random, recorder?: Recorder): number {
    const left = this.outer.draw(random)
    const middle = this.middle.draw(random)
    const right = this.outer.draw(random)
    recorder?.landed(left, middle, right)
    const lines = this.payLines(left, middle, right)
    if (BONUS_COUNT[left] + BONUS_COUNT[middle] + BONUS_COUNT[right] === 0) return lines
    return lines + this.playBonuses(left, middle, right, random, recorder)
  }

  /** What a line of this symbol wins. */
  pay(symbol: LineSymbol | null): number {
    return symbol ? Math.round(this.machine.pays[symbol] * this.bet) : 0
  }

  /** The lines of `LINES`, unrolled because this is the simulator's innermost loop. */
  private payLines(left: Triple, middle: Triple, right: Triple): number {
    const pays = this.linePays
    return (
      pays[(left & FIRST) | ((middle << 4) & SECOND) | ((right << 8) & THIRD)] +
      pays[((left >> 4) & FIRST) | (middle & SECOND) | ((right << 4) & THIRD)] +
      pays[(left >> 8) | ((middle >> 4) & SECOND) | (right & THIRD)] +
      pays[left] +
      pays[middle] +
      pays[right] +
      pays[(left & FIRST) | (middle & SECOND) | (right & THIRD)] +
      pays[(left >> 8) | (middle & SECOND) | ((right << 8) & THIRD)]
    )
  }

  private playBonuses(
    left: Triple,
    middle: Triple,
    right: Triple,
    random: Random,
    recorder?: Recorder,
  ): number {
    let ras = BONUS_COUNT[middle]
    let coins = BONUS_COUNT[left] + BONUS_COUNT[right]
    // Prizes are counted before anything is placed, so a covered one still counts.
    let collected = this.drawCollectedValue(left, middle, right, random, recorder)
    const trigger = triggerFor(ras, coins)
    if (trigger === 'chest') {
      if (random.fraction() >= chestOpenChance(ras + coins, this.chestChance)) return 0
      recorder?.chestOpened()
    }
    let taken = BONUS_CELLS[left] | (BONUS_CELLS[middle] << 1) | (BONUS_CELLS[right] << 2)
    let frozen = BONUS_MASK[middle]
    while (ras === 0 || coins < COINS_NEEDED) {
      const cell = freeCell(
        trigger === 'extra' ? CELLS : ras === 0 ? MIDDLE_CELLS : OUTER_CELLS,
        taken,
        random,
      )
      taken |= 1 << cell
      if (columnOf(cell) === 'middle') {
        recorder?.placed(cell, 'RA')
        if (trigger === 'extra') return 0
        frozen |= FIRST << (4 * MIDDLE_CELLS.indexOf(cell))
        ras++
      } else {
        const value = this.coinValues.draw(random)
        recorder?.placed(cell, value)
        collected += value
        coins++
      }
    }
    return ras * collected + this.playRespins(frozen, random, recorder)
  }

  private playRespins(frozen: Triple, random: Random, recorder?: Recorder): number {
    let win = 0
    for (let respinsLeft = RESPINS; respinsLeft > 0;) {
      const left = this.respinOuter.draw(random)
      const middle = this.respinMiddle.draw(random) | frozen
      const right = this.respinOuter.draw(random)
      respinsLeft = BONUS_MASK[middle] === frozen ? respinsLeft - 1 : RESPINS
      frozen = BONUS_MASK[middle]
      recorder?.respun(left, middle, right, respinsLeft)
      win += BONUS_COUNT[middle] * this.drawCollectedValue(left, middle, right, random, recorder)
    }
    return win
  }

  /** Draws a value for each coin on the grid, and adds the coins and prizes up. */
  private drawCollectedValue(
    left: Triple,
    middle: Triple,
    right: Triple,
    random: Random,
    recorder?: Recorder,
  ): number {
    let collected = this.prizeSums[left] + this.prizeSums[middle] + this.prizeSums[right]
    for (let coins = BONUS_COUNT[left] + BONUS_COUNT[right]; coins > 0; coins--) {
      const value = this.coinValues.draw(random)
      recorder?.coin(value)
      collected += value
    }
    return collected
  }
}

/** Drawing again until a free cell comes up leaves the free ones equally likely. */
function freeCell<Cell extends number>(cells: readonly Cell[], taken: number, random: Random): Cell {
  for (;;) {
    const cell = random.pick(cells)
    if ((taken & (1 << cell)) === 0) return cell
  }
}
