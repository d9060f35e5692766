import type { Face, Prize } from '../../shared/slots/faces'
import type { Cell, HoldAndWinStep, LineWin } from '../../shared/slots/spin'
import type { Point } from './layout'

/** A reel is `landed` after stopping from full speed, and `eased` after `slowing`. */
export type ReelPhase = 'still' | 'rolling' | 'slowing' | 'landed' | 'eased'

/** A bonus on its way to its cell, or a coin or prize on its way to a Ra. */
export interface Flight {
  kind: 'placed' | 'collected'
  item: Cell
  from: Point
  to: Point
}

export type Feature = Pick<HoldAndWinStep, 'ras' | 'respinsLeft' | 'total'>

export interface Banner {
  title: string
  amount?: number
  celebrating: boolean
}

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
  lines = $state.raw<LineWin[]>([])
  /** Whether the win so far is more than the bet. Nothing less is celebrated. */
  celebrating = $state(false)
  chest = $state<'shut' | 'rattling' | 'open'>('shut')
  flights = $state.raw<Flight[]>([])
  feature = $state.raw<Feature | null>(null)
  /** The prizes that this spin has collected. */
  prizes = $state.raw<Prize[]>([])
  banner = $state.raw<Banner | null>(null)
  win = $state(0)
  caption = $state('')
}
