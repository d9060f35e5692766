import { isPrize, PRIZES } from '../../shared/slots/faces'
import type { Collectible, HoldAndWin, HoldAndWinStep } from '../../shared/slots/spin'
import { announce } from '../app/messages.svelte'
import { t } from '../locales'
import { runAnimation } from '../ui/motion.svelte'
import { centreOf } from './layout'
import type { Feature, ReelsScene } from './scene.svelte'
import { COLLECTS, PRIZE_SOUNDS, SOUNDS } from './sounds'
import { isCelebrated } from './tiers'
import type { Timeline } from './timeline'

/** How long each prize has the stage, from MINI to GRAND. */
const PRIZE_MS = [1400, 1900, 2700, 4200]

/** Animates Hold & Win: its entrance, its respins and the collecting. */
export class FeatureAnimator {
  private readonly scene: ReelsScene
  private interrupted = false
  private wake?: () => void

  constructor(
    private readonly timeline: Timeline,
    private readonly isAttended: () => boolean,
  ) {
    this.scene = timeline.scene
  }

  /** A key skips one respin, so that a second press at the doors does not cost the whole feature. */
  async play({ steps: [first, ...respins] }: HoldAndWin, bet: number): Promise<void> {
    await runAnimation(() => this.shutDoors(first))
    await this.awaitPress('begin')
    await runAnimation(async () => {
      await this.openDoors()
      await this.collect(first, bet)
    })
    for (const step of respins) {
      if (this.interrupted) await this.awaitPress('resume')
      await runAnimation(async () => {
        await this.respin(step)
        await this.collect(step, bet)
      })
    }
  }

  /** Has the next respin wait for a press. */
  interrupt(): void {
    this.interrupted = true
  }

  /** Goes on, if it is waiting for a press. */
  proceed(): void {
    this.wake?.()
  }

  private async awaitPress(to: 'begin' | 'resume'): Promise<void> {
    const { scene } = this
    if (this.isAttended() && !this.timeline.closed) {
      scene.waitingTo = to
      scene.caption = t.slots.pressTo[to]
      announce(scene.caption)
      await new Promise<void>((wake) => (this.wake = wake))
      scene.waitingTo = null
    }
    this.interrupted = false
  }

  private async shutDoors(first: HoldAndWinStep): Promise<void> {
    const { scene, timeline } = this
    scene.caption = t.slots.featureStarts
    scene.entrance = 'lit'
    await timeline.pause(800, SOUNDS.triggered)
    scene.entrance = 'shut'
    await timeline.pause(450, SOUNDS.doors)
    scene.feature = beforeCollecting(first)
    scene.placements = []
    await timeline.pause(this.isAttended() ? 700 : 1500, SOUNDS.entrance)
  }

  private async openDoors(): Promise<void> {
    this.scene.caption = t.slots.raHolds
    this.scene.entrance = 'opening'
    await this.timeline.pause(800, SOUNDS.doors)
    this.scene.entrance = null
  }

  private async respin(step: HoldAndWinStep): Promise<void> {
    const { scene, timeline } = this
    const { ras, respinsLeft } = scene.feature as Feature
    scene.feature = { ras, respinsLeft: respinsLeft - 1 }
    scene.caption = t.slots.respin(respinsLeft - 1)
    await timeline.roll(step.grid, 420, 190)
    scene.feature = beforeCollecting(step)
    if (!step.ras.some(({ isNew }) => isNew)) return
    scene.caption = t.slots.newRa
    await timeline.pause(1000, SOUNDS.ra)
  }

  /** One coin or prize after another flies to every Ra, and is counted as it arrives. Prizes come last. */
  private async collect({ ras, collectibles, respinsLeft }: HoldAndWinStep, bet: number): Promise<void> {
    const { scene, timeline } = this
    const inOrder = collectibles.toSorted((a, b) => rankOf(a) - rankOf(b))
    for (const [index, item] of inOrder.entries()) {
      const from = centreOf(item.cell)
      if (!item.covered) scene.emptied = [...scene.emptied, item.cell]
      scene.celebrating = isCelebrated(scene.win + item.value * ras.length, bet)
      if (isPrize(item.face)) await this.presentPrize(item, ras.length)
      else scene.caption = t.slots.collects(ras.length)
      await timeline.fly(
        ras.map(({ cell }) => ({ kind: 'collected', item, from, to: centreOf(cell) })),
        SOUNDS.draw,
      )
      timeline.sound(COLLECTS[index % COLLECTS.length])
      const before = (scene.feature as Feature).ras
      await timeline.count(0, item.value, isPrize(item.face) ? 700 : 160, (amount) => {
        scene.feature = { respinsLeft, ras: before.map((ra) => ({ ...ra, held: ra.held + amount })) }
      })
    }
    await timeline.pause(250)
  }

  private async presentPrize({ face, value, cell, covered }: Collectible, ras: number): Promise<void> {
    if (!isPrize(face)) return
    const { scene, timeline } = this
    const rank = PRIZES.indexOf(face)
    const name = t.slots.faces[face]
    scene.caption = covered ? t.slots.coveredPrize(name) : t.slots.prizeWon(name, ras)
    scene.prizes = [...scene.prizes, face]
    if (!scene.celebrating) return
    scene.banner = { kind: 'prize', prize: face, value, times: ras, from: centreOf(cell) }
    await timeline.pause(PRIZE_MS[rank], PRIZE_SOUNDS[rank])
    await timeline.dismissBanner()
  }
}

function beforeCollecting({ ras, collected, respinsLeft }: HoldAndWinStep): Feature {
  return { respinsLeft, ras: ras.map((ra) => ({ ...ra, held: ra.held - collected })) }
}

/** Of a prize among the prizes, and -1 for a coin. */
function rankOf({ face }: Collectible): number {
  return isPrize(face) ? PRIZES.indexOf(face) : -1
}
