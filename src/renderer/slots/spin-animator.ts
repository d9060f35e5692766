import { sumBy } from '../../shared/platform/collections'
import { CELLS, isBonus, isPrize } from '../../shared/slots/faces'
import type { SpinDetails } from '../../shared/slots/spin'
import { t } from '../locales'
import { runAnimation } from '../ui/motion.svelte'
import { FeatureAnimator } from './feature-animator'
import { centreOf, CHEST, SUN } from './layout'
import type { ReelsScene } from './scene.svelte'
import { FANFARES, SOUNDS } from './sounds'
import { isCelebrated, tiersReached } from './tiers'
import { Timeline } from './timeline'

/** Animates spins by changing a scene. */
export class SpinAnimator {
  readonly feature: FeatureAnimator
  private readonly timeline: Timeline

  /** Hold & Win waits for a press only while `isAttended` says that somebody is there to make one. */
  constructor(
    private readonly scene: ReelsScene,
    isAttended: () => boolean = () => false,
  ) {
    this.timeline = new Timeline(scene)
    this.feature = new FeatureAnimator(this.timeline, isAttended)
  }

  /** Each part is an animation of its own, so that a key which skips the reels does not skip what they won. */
  async play(spin: SpinDetails, caption = t.slots.spinning): Promise<void> {
    await runAnimation(async () => {
      this.scene.clear()
      this.scene.caption = caption
      await this.timeline.roll(spin.grid, 620, 260, spin.featureAtStake)
      await this.traceLines(spin)
      await this.offerToChest(spin)
    })
    await runAnimation(() => this.placeBonuses(spin))
    if (spin.holdAndWin) await this.feature.play(spin.holdAndWin, spin.bet)
    await runAnimation(() => this.announceWin(spin))
    this.showResult(spin)
  }

  /** Shows a spin as it ended. Hold & Win stays, or its last grid would seem to have unpaid lines. */
  showResult(spin: SpinDetails): void {
    const { scene } = this
    const lastStep = spin.holdAndWin?.steps.at(-1)
    scene.grid = spin.finalGrid
    scene.lines = spin.lines
    scene.placements = lastStep ? [] : spin.placements
    scene.feature = lastStep ?? null
    scene.emptied = lastStep?.collectibles.map(({ cell }) => cell) ?? offeredCells(spin)
    scene.prizes = spin.holdAndWin?.prizes ?? []
    scene.celebrating = isCelebrated(spin.win, spin.bet)
    scene.caption = resultOf(spin)
  }

  /** The rest of the animation then runs with no pauses or sounds. */
  close(): void {
    this.timeline.closed = true
    this.feature.proceed()
  }

  /** A big win on the lines alone is left uncounted here, for its banner to count. */
  private async traceLines({ lines, lineWin, bet, holdAndWin }: SpinDetails): Promise<void> {
    const { scene, timeline } = this
    const countsLater = !holdAndWin && tiersReached(lineWin, bet).length > 0
    scene.celebrating = isCelebrated(lineWin, bet)
    for (const [index, line] of lines.entries()) {
      scene.lines = [...scene.lines, { ...line, win: 0 }]
      scene.caption = t.slots.lineOf(t.slots.faces[line.symbol])
      await timeline.pause(240, scene.celebrating ? SOUNDS.line : undefined)
      await timeline.count(0, countsLater ? 0 : line.win, scene.celebrating ? 360 : 60, (win) => {
        scene.lines = scene.lines.with(index, { ...line, win })
      })
    }
  }

  /** The chest answers in the same way whether it will open or not. */
  private async offerToChest(spin: SpinDetails): Promise<void> {
    const { scene, timeline } = this
    const { grid } = spin
    const cells = offeredCells(spin)
    if (cells.length === 0) return
    scene.caption = grid[cells[0]].face === 'RA' ? t.slots.raToChest : t.slots.coinsToChest(cells.length)
    scene.emptied = cells
    await timeline.fly(
      cells.map((cell) => ({ kind: 'offered', item: grid[cell], from: centreOf(cell), to: CHEST })),
    )
    scene.chest = 'answering'
    await timeline.pause(300, SOUNDS.chestAnswers)
    scene.chest = 'shut'
  }

  private async placeBonuses({ chest, placements, holdAndWin }: SpinDetails): Promise<void> {
    if (placements.length === 0) return
    const { scene, timeline } = this
    scene.caption = chest ? t.slots.chestOpens : t.slots.extraBonus
    if (chest) {
      scene.chest = 'rattling'
      await timeline.pause(700, SOUNDS.rattle)
      scene.chest = 'open'
      scene.emptied = []
    }
    await timeline.pause(550, chest ? SOUNDS.chestOpens : undefined)
    for (const placement of placements) {
      const { cell, bonus } = placement
      await timeline.fly([{ kind: 'placed', item: bonus, from: chest ? CHEST : SUN, to: centreOf(cell) }])
      scene.grid = scene.grid.with(cell, bonus)
      scene.placements = [...scene.placements, placement]
      await timeline.pause(340, bonus.face === 'RA' ? SOUNDS.ra : SOUNDS.coinLands)
    }
    scene.chest = 'shut'
    if (holdAndWin) return
    scene.caption = t.slots.extraRa
    await timeline.pause(1400)
  }

  /** The banner climbs the tiers as it counts the lines. Hold & Win is counted already, so it gets its own tier at once. */
  private async announceWin({ lines, holdAndWin, win, bet }: SpinDetails): Promise<void> {
    const { scene, timeline } = this
    const tiers = tiersReached(win, bet)
    if (tiers.length === 0 && !holdAndWin) return
    scene.celebrating = isCelebrated(win, bet)
    scene.caption = holdAndWin ? t.slots.featureEnds : t.slots.counting
    for (const [rank, tier] of tiers.entries()) {
      const isLast = rank === tiers.length - 1
      if (holdAndWin && !isLast) continue
      scene.banner = { kind: 'win', tier }
      timeline.sound(FANFARES[rank])
      if (holdAndWin) await timeline.pause(700 * tiers.length)
      else {
        const goal = isLast ? win : tiers[rank + 1].from * bet
        await timeline.count(scene.win, goal, 1400, (amount) => (scene.lines = paidUpTo(lines, amount)))
      }
    }
    if (tiers.length === 0 && scene.celebrating) {
      scene.banner = { kind: 'win' }
      timeline.sound(SOUNDS.featureWon)
    }
    await timeline.pause(scene.celebrating ? 1700 : 700)
    await timeline.dismissBanner()
  }
}

/** The bonuses that may open the chest: coins with no Ra, or Ra with no coin. */
function offeredCells({ grid }: SpinDetails): number[] {
  const cells = CELLS.filter((cell) => isBonus(grid[cell].face))
  return new Set(cells.map((cell) => grid[cell].face)).size === 1 ? cells : []
}

/** The lines with an amount shared out among them, the first line first. */
function paidUpTo(lines: SpinDetails['lines'], amount: number): SpinDetails['lines'] {
  return lines.map((line, index) => {
    const left = amount - sumBy(lines.slice(0, index), ({ win }) => win)
    return { ...line, win: Math.max(0, Math.min(line.win, left)) }
  })
}

function resultOf({ win, bet, holdAndWin, finalGrid }: SpinDetails): string {
  const { won, returned, noWin, prizeNotWon } = t.slots
  const result = isCelebrated(win, bet) ? won(win) : win > 0 ? returned(win, bet) : noWin
  return !holdAndWin && finalGrid.some(({ face }) => isPrize(face)) ? `${result}. ${prizeNotWon}` : result
}
