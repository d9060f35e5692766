import { isPrize } from '../../shared/slots/faces'
import type { Cell, HoldAndWin, HoldAndWinStep, Playback } from '../../shared/slots/spin'
import { appState } from '../app/app-state.svelte'
import { t } from '../locales'
import { runAnimation, wait } from '../ui/motion.svelte'
import { play } from '../ui/sound'
import { centreOf, CHEST, SUN } from './layout'
import type { Feature, Flight, Scene } from './scene.svelte'
import { SOUNDS } from './sounds'

/** In bets. */
const BIG_WIN = 10

/** Plays spins out on a scene. The pauses here match the lengths of the components' animations. */
export class Show {
  private closed = false

  constructor(private readonly scene: Scene) {}

  /** In acts, so that a key which hurries the reels does not also skip what they have started. */
  async play(spin: Playback, caption = t.slots.spinning): Promise<void> {
    await runAnimation(async () => {
      Object.assign(this.scene, { caption, lines: [], prizes: [], feature: null, win: 0, festive: false })
      await this.roll(spin.grid, 620, 270, spin.featureAtStake)
      await this.traceLines(spin)
    })
    await runAnimation(async () => {
      await this.placeBonuses(spin)
      if (spin.holdAndWin) await this.holdAndWin(spin.holdAndWin)
    })
    await runAnimation(() => this.countUp(spin))
    this.rest(spin)
  }

  /** Shows a spin as it ended. Hold & Win stays, or its last grid would seem to have unpaid lines. */
  rest({ finalGrid, lines, placements, holdAndWin, win, bet }: Playback): void {
    this.scene.grid = finalGrid
    this.scene.lines = placements.length > 0 || holdAndWin ? [] : lines
    this.scene.feature = holdAndWin?.steps.at(-1) ?? null
    this.scene.prizes = holdAndWin?.prizes ?? []
    this.scene.win = win
    this.scene.festive = win > bet
    this.scene.caption = win > bet ? t.slots.won(win) : win > 0 ? t.slots.returned(win, bet) : t.slots.noWin
  }

  /** What is left of the show passes at once, and in silence. */
  close(): void {
    this.closed = true
  }

  private async roll(grid: Cell[], length: number, gap: number, atStake = false): Promise<void> {
    const { scene } = this
    scene.reels = ['rolling', 'rolling', 'rolling']
    await this.beat(length, 'roll')
    for (const reel of [0, 1, 2]) {
      const slow = atStake && reel === 2
      if (slow) {
        scene.reels[reel] = 'slowing'
        scene.caption = t.slots.atStake
        await this.beat(600, 'suspense')
      }
      scene.grid = scene.grid.map((shown, cell) => (cell % 3 === reel ? grid[cell] : shown))
      scene.reels[reel] = slow ? 'crept' : 'landed'
      if (slow) await this.beat(700)
      await this.beat(reel === 2 ? 360 : gap, 'stop')
    }
  }

  private async traceLines({ lines, lineWin, bet }: Playback): Promise<void> {
    const { scene } = this
    scene.festive = lineWin > bet
    for (const line of lines) {
      scene.lines = [...scene.lines, line]
      scene.caption = t.slots.linePays(t.slots.faces[line.symbol], line.win)
      await this.beat(240, scene.festive ? 'line' : undefined)
      scene.win += line.win
      await this.beat(scene.festive ? 300 : 60)
    }
  }

  private async placeBonuses({ chest, placements, holdAndWin }: Playback): Promise<void> {
    if (placements.length === 0) return
    const { scene } = this
    await this.beat(200)
    scene.lines = []
    scene.caption = chest ? t.slots.chestOpens : t.slots.extraBonus
    if (chest) {
      scene.chest = 'rattling'
      await this.beat(700, 'rattle')
      scene.chest = 'open'
    }
    await this.beat(450)
    for (const { cell, bonus } of placements) {
      await this.fly([{ kind: 'placed', load: bonus, from: chest ? CHEST : SUN, to: centreOf(cell) }])
      scene.grid = scene.grid.with(cell, bonus)
      await this.beat(300, bonus.face === 'RA' ? 'ra' : 'coins')
    }
    scene.chest = 'shut'
    if (holdAndWin) return
    scene.caption = t.slots.extraRa
    await this.beat(1400)
  }

  private async holdAndWin({ steps }: HoldAndWin): Promise<void> {
    const { scene } = this
    const [first] = steps
    await this.beat(200)
    scene.lines = []
    scene.caption = t.slots.featureStarts
    scene.feature = { ras: [], respinsLeft: first.respinsLeft, total: 0 }
    scene.banner = { title: t.slots.holdAndWin, festive: false }
    await this.beat(1300, 'feature')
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
        await this.beat(step === first ? 450 : 900, 'ra')
      }
      await this.collect(step)
    }
  }

  /** One Ra after another takes all the treasures. */
  private async collect({ ras, treasures, collected }: HoldAndWinStep): Promise<void> {
    const { scene } = this
    if (treasures.length === 0 || !scene.feature) return this.beat(200)
    const prizes = treasures.map(({ face }) => face).filter(isPrize)
    scene.caption = t.slots.collects(ras.length, collected)
    scene.prizes = [...scene.prizes, ...prizes]
    for (const { face, value, covered } of treasures.filter(({ face }) => isPrize(face))) {
      scene.banner = {
        title: covered ? t.slots.covered(t.slots.faces[face]) : t.slots.faces[face],
        amount: value,
        festive: false,
      }
      await this.beat(1400, 'feature')
      scene.banner = null
    }
    for (const [index, ra] of ras.entries()) {
      const to = centreOf(ra.cell)
      await this.fly(treasures.map((load) => ({ kind: 'collected', load, from: centreOf(load.cell), to })))
      const { ras: before, respinsLeft, total }: Feature = scene.feature
      scene.feature = { ras: before.with(index, ra), respinsLeft, total: total + collected }
      await this.beat(420, 'coins')
    }
  }

  private async countUp({ holdAndWin, win, bet }: Playback): Promise<void> {
    const { scene } = this
    const big = win >= BIG_WIN * bet
    if (!big && !holdAndWin) return
    await this.beat(200)
    const festive = win > bet
    scene.banner = { title: big ? t.slots.bigWin : t.slots.totalWin, amount: win, festive }
    if (holdAndWin) scene.caption = t.slots.featurePays(holdAndWin.win)
    await this.beat(festive ? 2300 : 1300, festive ? 'fanfare' : undefined)
    scene.banner = null
  }

  private async fly(flights: Flight[]): Promise<void> {
    this.scene.flights = flights
    await this.beat(450)
    this.scene.flights = []
  }

  private async beat(milliseconds: number, sound?: keyof typeof SOUNDS): Promise<void> {
    if (this.closed) return
    if (sound && appState.settings.speed !== 'instant') play(SOUNDS[sound])
    await wait(milliseconds)
  }
}
