import { isSkipping } from './motion.svelte'
import { lengthOf, synthesise, type Note } from './synth'

/** A running audio context keeps a thread busy, so it is put to sleep this long after its last sound. */
const SLEEP_AFTER_MS = 1000

let volume = 0
let context: AudioContext | undefined
let sleepAt = 0
let sleepTimer: number | undefined

/** The one audio context, which stays awake for at least this many seconds. */
export function audioFor(seconds: number): AudioContext {
  const audio = (context ??= new AudioContext())
  void audio.resume()
  sleepAt = Math.max(sleepAt, performance.now() + seconds * 1000 + SLEEP_AFTER_MS)
  clearTimeout(sleepTimer)
  sleepTimer = setTimeout(() => audio.suspend(), sleepAt - performance.now())
  return audio
}

/** From 0, which is silent, to 1. */
export function setVolume(level: number): void {
  volume = level
}

export function play(notes: readonly Note[], level = volume): void {
  if (level === 0 || isSkipping()) return
  const audio = audioFor(lengthOf(notes))
  synthesise(audio.destination, notes, audio.currentTime, level)
}
