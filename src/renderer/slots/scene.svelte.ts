import { sumBy } from '../../shared/platform/collections'
import type { Face, Prize } from '../../shared/slots/faces'
import type { Cell, HoldAndWinStep, LineWin, Placement } from '../../shared/slots/spin'
import type { Point } from './layout'
import type { Tier } from './tiers'

/** A reel is `landed` after stopping from full speed, and `eased` after `slowing`. */
export type ReelPhase = 'still' | 'rolling' | 'slowing' | 'landed' | 'eased'

/** A bonus on its way to its cell or to the chest, or a coin or prize on its way to a Ra. */
export interface Flight {
  kind: 'placed' | 'offered' | 'collected'
  item: Cell
  from: Point
  to: Point
}

export type Feature = Pick<HoldAndWinStep, 'ras' | 'respinsLeft'>

/** A prize, won once by each Ra, or the spin's whole win. A win's banner has no figure but the scene's own. */
export type Banner =
  { kind: 'prize'; prize: Prize; value: number; times: number; from: Point } | { kind: 'win'; tier?: Tier }

/** The grid shown before a wallet's first spin. It has no winning line. */
const FIRST_FACES: Face[][] = [
  ['EYE', 'GREEN_STONE', 'WINGS'],
  ['PURPLE_STONE', 'WILD', 'JUG'],
  ['PYRAMID', 'ORANGE_STONE', 'RED_STONE'],
]

/** All that the machine shows at one moment. `SpinAnimator` changes it, and the components only draw it. */
export class ReelsScene {
  grid = $state.raw<Cell[]>(FIRST_FACES.flat().map((face) => ({ face, value: 0 })))
  reels = $state<ReelPhase[]>(['still', 'still', 'still'])
  /** Each with as much of its pay as has been counted. */
  lines = $state.raw<LineWin[]>([])
  placements = $state.raw<Placement[]>([])
  /** Whether what is being shown is more than the bet. */
  celebrating = $state(false)
  chest = $state<'shut' | 'answering' | 'rattling' | 'open'>('shut')
  flights = $state.raw<Flight[]>([])
  /** The bonuses light up, the doors shut, and then they open on Hold & Win. */
  entrance = $state<'lit' | 'shut' | 'opening' | null>(null)
  /** What the next press does, while Hold & Win waits for one. */
  waitingTo = $state<'begin' | 'resume' | null>(null)
  feature = $state.raw<Feature | null>(null)
  /** The cells whose bonus or prize has gone to Ra or to the chest. */
  emptied = $state.raw<number[]>([])
  /** The prizes that this spin has collected. */
  prizes = $state.raw<Prize[]>([])
  banner = $state.raw<Banner | null>(null)
  bannerLeaving = $state(false)
  caption = $state('')

  /** Every total on screen is one of these sums, so that no two figures can disagree. */
  readonly featureWin = $derived(sumBy(this.feature?.ras ?? [], ({ held }) => held))
  readonly win = $derived(sumBy(this.lines, ({ win }) => win) + this.featureWin)

  /** Takes away all that the last spin left, but for what is on the reels. */
  clear(): void {
    this.lines = []
    this.placements = []
    this.prizes = []
    this.feature = null
    this.celebrating = false
  }
}
