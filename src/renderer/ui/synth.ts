// Every sound is synthesised from tones and noise: the app ships no recordings.

export interface Note {
  /** In hertz: a tone's pitch, or the middle of a band of noise. */
  pitch: number
  /** In seconds. */
  length: number
  delay?: number
  /** The seconds that it takes to swell. Without it the note is struck. */
  attack?: number
  gain?: number
  /** The pitch that it slides to. */
  to?: number
  wave?: 'sine' | 'triangle' | 'noise'
}

let noise: AudioBuffer | undefined

function noiseSource(audio: BaseAudioContext): AudioBufferSourceNode {
  if (!noise) {
    noise = new AudioBuffer({ length: audio.sampleRate / 2, sampleRate: audio.sampleRate })
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    )
  }
  return new AudioBufferSourceNode(audio, { buffer: noise, loop: true })
}

/** Schedules notes from a time on the output's clock, at a volume from 0 to 1. */
export function synthesise(output: AudioNode, notes: readonly Note[], time: number, volume: number): void {
  const audio = output.context
  for (const { pitch, length, delay = 0, attack = 0.008, gain = 0.2, to = pitch, wave = 'sine' } of notes) {
    const start = time + delay
    const source = wave === 'noise' ? noiseSource(audio) : new OscillatorNode(audio, { type: wave })
    const voice =
      source instanceof OscillatorNode
        ? source
        : (source.connect(new BiquadFilterNode(audio, { type: 'bandpass' })) as BiquadFilterNode)
    voice.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + length)

    const envelope = new GainNode(audio, { gain: 0 })
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * volume ** 2, start + attack)
      .exponentialRampToValueAtTime(1e-5, start + length)
    voice.connect(envelope).connect(output)
    source.start(start)
    source.stop(start + length)
  }
}

/** In seconds, until the last note has ended. */
export function lengthOf(notes: readonly Note[]): number {
  return Math.max(0, ...notes.map(({ delay = 0, length }) => delay + length))
}

/** In hertz, of a note that is given in semitones from the A above middle C. */
export function pitchOf(semitone: number): number {
  return 440 * 2 ** (semitone / 12)
}

/** Notes one after another, in semitones. */
export function melody(semitones: readonly number[], beat: number): Note[] {
  return semitones.map((semitone, index) => ({
    pitch: pitchOf(semitone),
    delay: index * beat,
    length: 0.9,
    wave: 'triangle',
  }))
}
