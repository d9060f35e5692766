import type { Cell } from '../../shared/slots/spin'
import { t } from '../locales'
import { animationSpeed, isSkipping, pace, wait } from '../ui/motion.svelte'
import { play } from '../ui/sound'
import type { Note } from '../ui/synth'
import type { Flight, ReelsScene } from './scene.svelte'
import { SOUNDS } from './sounds'

const COUNT_STEP_MS = 40
/** A reel strikes its stop this long after it begins to land. */
const IMPACT_MS = 150

/** The steps that a spin's animation is made of. Their pauses match the lengths of the components' animations. */
export class Timeline {
  /** Once it is closed, the steps run with no pauses or sounds. */
  closed = false

  constructor(readonly scene: ReelsScene) {}

  sound(notes?: readonly Note[]): void {
    if (notes && !this.closed && animationSpeed.current !== 'instant') play(notes)
  }

  async pause(milliseconds: number, notes?: readonly Note[]): Promise<void> {
    this.sound(notes)
    if (!this.closed) await wait(milliseconds)
  }

  /** Counts in whole hundredths. Where nothing may move, it shows the end at once and only pauses. */
  async count(from: number, to: number, milliseconds: number, show: (amount: number) => void): Promise<void> {
    const steps = Math.max(1, Math.round((milliseconds * pace()) / COUNT_STEP_MS))
    for (let step = 1; step <= steps && !isSkipping(); step++) {
      show(Math.round(from + ((to - from) * step) / steps))
      await this.pause(milliseconds / steps)
    }
    show(to)
  }

  async fly(flights: Flight[], notes?: readonly Note[]): Promise<void> {
    this.scene.flights = flights
    await this.pause(420, notes)
    this.scene.flights = []
  }

  async dismissBanner(): Promise<void> {
    this.scene.bannerLeaving = true
    await this.pause(150)
    this.scene.banner = null
    this.scene.bannerLeaving = false
  }

  /** Rolls for `length` and stops the reels `gap` apart. The last one slows down if the feature is at stake. */
  async roll(grid: Cell[], length: number, gap: number, atStake = false): Promise<void> {
    const { scene } = this
    scene.reels = ['rolling', 'rolling', 'rolling']
    await this.pause(length, SOUNDS.roll)
    for (const reel of [0, 1, 2]) {
      const slow = atStake && reel === 2
      if (slow) {
        scene.reels[reel] = 'slowing'
        scene.caption = t.slots.atStake
        await this.pause(600, SOUNDS.suspense)
      }
      const isOnReel = (cell: number): boolean => cell % 3 === reel
      scene.grid = scene.grid.map((shown, cell) => (isOnReel(cell) ? grid[cell] : shown))
      scene.emptied = scene.emptied.filter((cell) => !isOnReel(cell))
      scene.reels[reel] = slow ? 'eased' : 'landed'
      await this.pause(slow ? 600 : IMPACT_MS)
      const heavy = grid.some(({ face }, cell) => isOnReel(cell) && face === 'BONUS')
      await this.pause((reel === 2 ? 400 : gap) - IMPACT_MS, heavy ? SOUNDS.coinLands : SOUNDS.stop)
    }
  }
}
