import { isPrize } from '../../shared/slots/faces'
import type { Cell, HoldAndWin, HoldAndWinStep, SpinDetails } from '../../shared/slots/spin'
import { appState } from '../app/app-state.svelte'
import { t } from '../locales'
import { runAnimation, wait } from '../ui/motion.svelte'
import { play } from '../ui/sound'
import { centreOf, CHEST, SUN } from './layout'
import type { Feature, Flight, ReelsScene } from './scene.svelte'
import { SOUNDS } from './sounds'

/** In bets. */
const BIG_WIN = 10

/** Animates spins by changing a scene. The pauses here match the lengths of the components' animations. */
export class SpinAnimator {
  private closed = false

  constructor(private readonly scene: ReelsScene) {}

  /** Three separate animations, so that a key which skips the reels does not also skip the bonuses or the total. */
  async play(spin: SpinDetails, caption = t.slots.spinning): Promise<void> {
    await runAnimation(async () => {
      Object.assign(this.scene, { caption, lines: [], prizes: [], feature: null, win: 0, celebrating: false })
      await this.roll(spin.grid, 620, 270, spin.featureAtStake)
      await this.traceLines(spin)
    })
    await runAnimation(async () => {
      await this.placeBonuses(spin)
      if (spin.holdAndWin) await this.holdAndWin(spin.holdAndWin)
    })
    await runAnimation(() => this.countUp(spin))
    this.showResult(spin)
  }

  /** Shows a spin as it ended. Hold & Win stays, or its last grid would seem to have unpaid lines. */
  showResult({ finalGrid, lines, placements, holdAndWin, win, bet }: SpinDetails): void {
    this.scene.grid = finalGrid
    this.scene.lines = placements.length > 0 || holdAndWin ? [] : lines
    this.scene.feature = holdAndWin?.steps.at(-1) ?? null
    this.scene.prizes = holdAndWin?.prizes ?? []
    this.scene.win = win
    this.scene.celebrating = win > bet
    this.scene.caption = win > bet ? t.slots.won(win) : win > 0 ? t.slots.returned(win, bet) : t.slots.noWin
  }

  /** The rest of the animation then runs with no pauses or sounds. */
  close(): void {
    this.closed = true
  }

  private async roll(grid: Cell[], length: number, gap: number, atStake = false): Promise<void> {
    const { scene } = this
    scene.reels = ['rolling', 'rolling', 'rolling']
    await this.pause(length, 'roll')
    for (const reel of [0, 1, 2]) {
      const slow = atStake && reel === 2
      if (slow) {
        scene.reels[reel] = 'slowing'
        scene.caption = t.slots.atStake
        await this.pause(600, 'suspense')
      }
      scene.grid = scene.grid.map((shown, cell) => (cell % 3 === reel ? grid[cell] : shown))
      scene.reels[reel] = slow ? 'eased' : 'landed'
      if (slow) await this.pause(700)
      await this.pause(reel === 2 ? 360 : gap, 'stop')
    }
  }

  private async traceLines({ lines, lineWin, bet }: SpinDetails): Promise<void> {
    const { scene } = this
    scene.celebrating = lineWin > bet
    for (const line of lines) {
      scene.lines = [...scene.lines, line]
      scene.caption = t.slots.linePays(t.slots.faces[line.symbol], line.win)
      await this.pause(240, scene.celebrating ? 'line' : undefined)
      scene.win += line.win
      await this.pause(scene.celebrating ? 300 : 60)
    }
  }

  private async placeBonuses({ chest, placements, holdAndWin }: SpinDetails): Promise<void> {
    if (placements.length === 0) return
    const { scene } = this
    await this.pause(200)
    scene.lines = []
    scene.caption = chest ? t.slots.chestOpens : t.slots.extraBonus
    if (chest) {
      scene.chest = 'rattling'
      await this.pause(700, 'rattle')
      scene.chest = 'open'
    }
    await this.pause(450)
    for (const { cell, bonus } of placements) {
      await this.fly([{ kind: 'placed', item: bonus, from: chest ? CHEST : SUN, to: centreOf(cell) }])
      scene.grid = scene.grid.with(cell, bonus)
      await this.pause(300, bonus.face === 'RA' ? 'ra' : 'coins')
    }
    scene.chest = 'shut'
    if (holdAndWin) return
    scene.caption = t.slots.extraRa
    await this.pause(1400)
  }

  private async holdAndWin({ steps }: HoldAndWin): Promise<void> {
    const { scene } = this
    const [first] = steps
    await this.pause(200)
    scene.lines = []
    scene.caption = t.slots.featureStarts
    scene.feature = { ras: [], respinsLeft: first.respinsLeft, total: 0 }
    scene.banner = { title: t.slots.holdAndWin, celebrating: false }
    await this.pause(1300, 'feature')
    scene.banner = null
    for (const step of steps) {
      if (step !== first) {
        const respinsLeft: number = scene.feature.respinsLeft - 1
        scene.feature = { ...scene.feature, respinsLeft }
        scene.caption = t.slots.respin(respinsLeft)
        await this.roll(step.grid, 420, 150)
      }
      const ras = step.ras.map((ra) => ({ ...ra, held: ra.held - step.collected }))
      scene.feature = { ...scene.feature, ras, respinsLeft: step.respinsLeft }
      if (ras.some(({ isNew }) => isNew)) {
        if (step !== first) scene.caption = t.slots.newRa
        await this.pause(step === first ? 450 : 900, 'ra')
      }
      await this.collect(step)
    }
  }

  /** One Ra after another takes all the collectibles. */
  private async collect({ ras, collectibles, collected }: HoldAndWinStep): Promise<void> {
    const { scene } = this
    if (collectibles.length === 0 || !scene.feature) return this.pause(200)
    const prizes = collectibles.map(({ face }) => face).filter(isPrize)
    scene.caption = t.slots.collects(ras.length, collected)
    scene.prizes = [...scene.prizes, ...prizes]
    for (const { face, value, covered } of collectibles.filter(({ face }) => isPrize(face))) {
      scene.banner = {
        title: covered ? t.slots.covered(t.slots.faces[face]) : t.slots.faces[face],
        amount: value,
        celebrating: false,
      }
      await this.pause(1400, 'feature')
      scene.banner = null
    }
    for (const [index, ra] of ras.entries()) {
      const to = centreOf(ra.cell)
      await this.fly(collectibles.map((item) => ({ kind: 'collected', item, from: centreOf(item.cell), to })))
      const { ras: before, respinsLeft, total }: Feature = scene.feature
      scene.feature = { ras: before.with(index, ra), respinsLeft, total: total + collected }
      await this.pause(420, 'coins')
    }
  }

  private async countUp({ holdAndWin, win, bet }: SpinDetails): Promise<void> {
    const { scene } = this
    const big = win >= BIG_WIN * bet
    if (!big && !holdAndWin) return
    await this.pause(200)
    const celebrating = win > bet
    scene.banner = { title: big ? t.slots.bigWin : t.slots.totalWin, amount: win, celebrating }
    if (holdAndWin) scene.caption = t.slots.featurePays(holdAndWin.win)
    await this.pause(celebrating ? 2300 : 1300, celebrating ? 'fanfare' : undefined)
    scene.banner = null
  }

  private async fly(flights: Flight[]): Promise<void> {
    this.scene.flights = flights
    await this.pause(450)
    this.scene.flights = []
  }

  private async pause(milliseconds: number, sound?: keyof typeof SOUNDS): Promise<void> {
    if (this.closed) return
    if (sound && appState.settings.speed !== 'instant') play(SOUNDS[sound])
    await wait(milliseconds)
  }
}
