import { runAnimation } from '../ui/motion.svelte'

/** What a stepper goes through. */
interface Steps {
  /** How long a step stays while it runs by itself, in milliseconds. */
  pause: number
  /** Goes straight to a step. */
  show(step: number): void
  /** Plays out a step from the one before it. */
  play?(step: number): Promise<void>
}

/** Goes through the steps 0 to `length` of a finished game, by hand or by itself. */
export class Stepper {
  /** The step that has been shown, or is being shown. */
  at = $state(0)
  playing = $state(false)
  private queue = Promise.resolve()
  private timer?: number

  constructor(
    readonly length: number,
    private readonly steps: Steps,
  ) {}

  /** The next step is played out; any other is jumped to. */
  goTo(step: number): void {
    this.stop()
    if (step >= 0 && step <= this.length && step !== this.at) this.show(step)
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

  private show(step: number): void {
    const isNext = step === this.at + 1
    this.at = step
    this.queue = this.queue.then(() =>
      runAnimation(async () => {
        if (this.steps.play && isNext && this.at === step) await this.steps.play(step)
        else this.steps.show(step)
        if (this.at === step) this.scheduleNext()
      }),
    )
  }

  private scheduleNext(): void {
    clearTimeout(this.timer)
    if (this.at === this.length) this.playing = false
    if (this.playing) this.timer = setTimeout(() => this.show(this.at + 1), this.steps.pause)
  }
}
