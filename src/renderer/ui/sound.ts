// Every sound is synthesised from tones and noise: the app ships no recordings.
import { isSkipping } from './motion.svelte'

/** A running audio context keeps a thread busy, so it is put to sleep between sounds. */
const SLEEP_AFTER_MS = 2500

export interface Note {
  /** In hertz: a tone's pitch, or the middle of a band of noise. */
  pitch: number
  /** In seconds. */
  length: number
  delay?: number
  gain?: number
  /** The pitch that it slides to. */
  to?: number
  wave?: 'sine' | 'triangle' | 'noise'
}

let volume = 0
let context: AudioContext | undefined
let noise: AudioBuffer | undefined
let sleepTimer: number | undefined

function noiseSource(audio: AudioContext): AudioBufferSourceNode {
  if (!noise) {
    noise = new AudioBuffer({ length: audio.sampleRate / 2, sampleRate: audio.sampleRate })
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    )
  }
  return new AudioBufferSourceNode(audio, { buffer: noise, loop: true })
}

function sound(
  audio: AudioContext,
  { pitch, length, delay = 0, gain = 0.2, to = pitch, wave = 'sine' }: Note,
): void {
  const start = audio.currentTime + delay
  const source = wave === 'noise' ? noiseSource(audio) : new OscillatorNode(audio, { type: wave })
  const voice =
    source instanceof OscillatorNode
      ? source
      : (source.connect(new BiquadFilterNode(audio, { type: 'bandpass' })) as BiquadFilterNode)
  voice.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + length)

  const envelope = new GainNode(audio, { gain: 0 })
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain * volume ** 2, start + 0.008)
    .exponentialRampToValueAtTime(1e-5, start + length)
  voice.connect(envelope).connect(audio.destination)
  source.start(start)
  source.stop(start + length)
}

/** From 0, which is silent, to 1. */
export function setVolume(level: number): void {
  volume = level
}

export function play(notes: readonly Note[]): void {
  if (volume === 0 || isSkipping()) return
  const audio = (context ??= new AudioContext())
  void audio.resume()
  for (const note of notes) sound(audio, note)
  clearTimeout(sleepTimer)
  sleepTimer = setTimeout(() => audio.suspend(), SLEEP_AFTER_MS)
}

/** Notes one after another, in semitones from the A above middle C. */
export function melody(semitones: readonly number[], beat: number): Note[] {
  return semitones.map((semitone, index) => ({
    pitch: 440 * 2 ** (semitone / 12),
    delay: index * beat,
    length: 0.9,
    wave: 'triangle',
  }))
}
