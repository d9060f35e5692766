import type { Face, Prize } from '../../shared/slots/faces'
import type { Cell, HoldAndWinStep, LineWin } from '../../shared/slots/spin'
import type { Point } from './layout'

/** A reel has `landed` at full speed, or `crept` into place. */
export type ReelPhase = 'still' | 'rolling' | 'slowing' | 'landed' | 'crept'

/** A bonus on its way to its cell, or a treasure on its way to a Ra. */
export interface Flight {
  kind: 'placed' | 'collected'
  load: Cell
  from: Point
  to: Point
}

export type Feature = Pick<HoldAndWinStep, 'ras' | 'respinsLeft' | 'total'>

export interface Banner {
  title: string
  amount?: number
  festive: boolean
}

/** What a new wallet finds on the reels. No line of it wins. */
const FIRST_FACES: Face[][] = [
  ['EYE', 'GREEN_STONE', 'WINGS'],
  ['PURPLE_STONE', 'WILD', 'JUG'],
  ['PYRAMID', 'ORANGE_STONE', 'RED_STONE'],
]

/** All that the temple shows at one moment. A `Show` changes it, and the components only draw it. */
export class Scene {
  grid = $state.raw<Cell[]>(FIRST_FACES.flat().map((face) => ({ face, value: 0 })))
  reels = $state<ReelPhase[]>(['still', 'still', 'still'])
  lines = $state.raw<LineWin[]>([])
  /** Whether the win so far is more than the bet. Nothing less is celebrated. */
  festive = $state(false)
  chest = $state<'shut' | 'rattling' | 'open'>('shut')
  flights = $state.raw<Flight[]>([])
  feature = $state.raw<Feature | null>(null)
  /** The prizes that this spin has collected. */
  prizes = $state.raw<Prize[]>([])
  banner = $state.raw<Banner | null>(null)
  win = $state(0)
  caption = $state('')
}
