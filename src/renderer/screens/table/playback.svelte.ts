import type { GameId } from '../../../shared/games'
import type { Frame } from '../../../shared/table'
import { perform, wait } from '../../ui/motion.svelte'
import type { Scene } from './room'

const PAUSE_MS = 500

/** Steps a scene through the frames of a finished game. */
export class Playback<G extends GameId> {
  /** The number of moves that have been shown, or are being shown. */
  at = $state(0)
  playing = $state(false)
  private queue = Promise.resolve()
  private timer?: number

  constructor(
    private readonly frames: readonly Frame<G>[],
    private readonly scene: Scene<G>,
  ) {}

  get length(): number {
    return this.frames.length - 1
  }

  /** The next move is played out; any other is jumped to. */
  goTo(move: number): void {
    this.stop()
    this.show(Math.max(0, Math.min(this.length, move)))
  }

  toggle(): void {
    if (this.playing) return this.stop()
    this.playing = true
    this.show(this.at === this.length ? 0 : this.at + 1)
  }

  stop(): void {
    this.playing = false
    clearTimeout(this.timer)
  }

  private show(move: number): void {
    const frame = this.frames[move]
    const isNext = move === this.at + 1
    this.at = move
    this.queue = this.queue.then(() =>
      perform(async () => {
        if (this.at !== move || !isNext) this.scene.show(frame.view)
        else await this.scene.play(frame)
        await wait(0)
        this.carryOn()
      }),
    )
  }

  private carryOn(): void {
    clearTimeout(this.timer)
    if (this.at === this.length) this.playing = false
    if (this.playing) this.timer = setTimeout(() => this.show(this.at + 1), PAUSE_MS)
  }
}
