import type { GameId, Move } from '../../shared/games'
import { Refusal } from '../../shared/platform/refusal'
import type { Mistake, PuzzleKind, PuzzleState, PuzzleView, Standing } from '../../shared/puzzles/types'
import { call } from '../app/bridge'
import type { Scene } from '../table/scene'
import { SOUNDS } from '../ui/cards/sounds'
import { runAnimation } from '../ui/motion.svelte'
import { play } from '../ui/sound'
import type { PuzzleUi } from './puzzle-ui'
import { retry } from './selection.svelte'

/** One game's puzzles of one kind. What it shows lags behind what is saved, until the moves have been animated. */
export class PuzzleController {
  standing: Standing
  /** A new puzzle gets a new scene. */
  shown: { puzzle: PuzzleView; scene: Scene<GameId> } | null = $state.raw(null)
  busy = $state(false)
  refuting = $state(false)
  private closed = false

  constructor(
    readonly game: GameId,
    readonly kind: PuzzleKind,
    readonly ui: PuzzleUi,
    state: PuzzleState,
  ) {
    this.standing = $state.raw(state.standing)
    this.show(state)
  }

  move(move: Move<GameId>): Promise<void> {
    return this.request(async () => {
      if (!this.shown) return
      const { scene } = this.shown
      const { frames, puzzle, standing } = await call('puzzles:move', { ...this.at(), move })
      this.refuting = puzzle?.verdict?.solved === false
      await runAnimation(async () => {
        for (const frame of frames) if (!this.closed) await scene.play(frame)
      })
      if (this.closed || !puzzle) return
      this.shown = { puzzle, scene }
      this.standing = standing
      if (puzzle.verdict) play(puzzle.verdict.solved ? SOUNDS.win : SOUNDS.loss)
    })
  }

  next(): Promise<void> {
    return this.request(async () => this.show(await call('puzzles:next', this.at())))
  }

  restart(): Promise<void> {
    return this.request(async () => this.show(await call('puzzles:restart', this.at())))
  }

  retry(mistake: Mistake): Promise<void> {
    return this.request(async () => this.show(await retry(this.game, mistake)))
  }

  /** Catches up with a change of date, but never takes away a puzzle that the player is thinking about. */
  async refresh(): Promise<void> {
    if (this.kind === 'daily' && this.shown?.puzzle.verdict && !this.busy) await this.reopen()
  }

  close(): void {
    this.closed = true
  }

  private at(): { game: GameId; kind: PuzzleKind; stamp: string } {
    return { game: this.game, kind: this.kind, stamp: this.shown?.puzzle.stamp ?? '' }
  }

  private show({ puzzle, standing }: PuzzleState): void {
    this.shown = puzzle && { puzzle, scene: this.ui.sceneOf(puzzle.view) }
    this.standing = standing
  }

  private async reopen(): Promise<void> {
    const state = await call('puzzles:open', { game: this.game, kind: this.kind })
    if (state.puzzle?.stamp !== this.shown?.puzzle.stamp) this.show(state)
  }

  private async request(work: () => Promise<void>): Promise<void> {
    if (this.busy) return
    this.busy = true
    try {
      await work()
    } catch (error) {
      // A move was still being judged when this puzzle was opened.
      if (error instanceof Refusal && error.code === 'stale') await this.reopen()
      else throw error
    } finally {
      this.busy = this.refuting = false
    }
  }
}
