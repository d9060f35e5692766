import { audioFor } from '../ui/sound'
import { synthesise } from '../ui/synth'
import { BEAT_SECONDS, notesOfBeat } from './score'

/** How far ahead of the audio clock beats are scheduled, so that a late timer does not make them stumble. */
const AHEAD_SECONDS = 0.3
const TICK_MS = 100
/** The music bridges a pause between two spins, and then stops, so that nothing runs while the reels rest. */
const LINGER_MS = 3000
const FADE_SECONDS = 0.6

/** Plays the score. After a stop it goes on from the beat that it had reached. */
export class Music {
  private beat = 0
  private nextBeatAt = 0
  private level = 0
  private volume = 0
  private output?: GainNode
  private ticker?: number
  private lingering?: number

  /** `level` is an index in `BEAT_SECONDS`, and `volume` is from 0 to 1. */
  play(level: number, volume: number): void {
    if (volume === 0) return this.stop()
    clearTimeout(this.lingering)
    this.level = level
    this.volume = volume
    if (this.output) return
    const audio = audioFor(FADE_SECONDS)
    const output = (this.output = new GainNode(audio))
    output.connect(audio.destination)
    this.ticker = setInterval(() => this.scheduleBeats(output), TICK_MS)
  }

  stopSoon(): void {
    clearTimeout(this.lingering)
    if (this.output) this.lingering = setTimeout(() => this.stop(), LINGER_MS)
  }

  stop(): void {
    const { output } = this
    clearTimeout(this.lingering)
    clearInterval(this.ticker)
    this.output = undefined
    if (!output) return
    const now = audioFor(FADE_SECONDS).currentTime
    output.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, now + FADE_SECONDS)
    setTimeout(() => output.disconnect(), FADE_SECONDS * 1000)
  }

  private scheduleBeats(output: GainNode): void {
    const now = audioFor(FADE_SECONDS).currentTime
    this.nextBeatAt = Math.max(this.nextBeatAt, now)
    for (; this.nextBeatAt < now + AHEAD_SECONDS; this.nextBeatAt += BEAT_SECONDS[this.level]) {
      synthesise(output, notesOfBeat(this.beat++, this.level), this.nextBeatAt, this.volume)
    }
  }
}
