// The music, a beat at a time: a harp over a drone, in A Hijaz. Hold & Win adds a drum, and each Ra adds more.
import { pitchOf, type Note } from '../ui/synth'

/** The seconds of a beat at each level: the base game, then Hold & Win with one, two and three Ra. */
export const BEAT_SECONDS = [0.36, 0.27, 0.245, 0.22]

const BAR = 8
const _ = null
/** In semitones, a bar to a row. */
const TUNE = [
  [0, _, 1, 4, 5, _, 4, _],
  [7, _, _, 5, 4, 1, 4, _],
  [5, _, 8, 7, 5, _, 4, 5],
  [1, _, 4, 1, 0, _, _, _],
  [7, _, 8, 10, 12, _, 10, 8],
  [7, _, _, 8, 7, 5, 7, _],
  [5, _, 4, 5, 8, _, 5, 1],
  [4, _, 1, _, 0, _, _, _],
].flat()
const [A, D_MINOR, B_FLAT] = [
  [-12, -5, 0, 4],
  [-7, -4, 0, 5],
  [-11, -4, 1, 5],
]
const CHORDS = [A, A, D_MINOR, A, A, A, B_FLAT, A]

const LOW_DRUM: Note = { pitch: 120, to: 55, length: 0.4, gain: 0.16 }
const HIGH_DRUM: Note = { wave: 'noise', pitch: 1900, length: 0.12, gain: 0.14 }
const SHAKER: Note = { wave: 'noise', pitch: 7000, length: 0.08, gain: 0.05 }
/** The maqsum rhythm. */
const DRUMS = [[LOW_DRUM], [HIGH_DRUM], [], [HIGH_DRUM], [LOW_DRUM], [], [HIGH_DRUM], []]

export const BEATS = TUNE.length

function pluck(semitone: number, gain: number, delay = 0): Note {
  return { wave: 'triangle', pitch: pitchOf(semitone), length: 1.6, gain, delay }
}

export function notesOfBeat(beat: number, level: number): Note[] {
  const [tune, chord] = [TUNE[beat % BEATS], CHORDS[Math.floor((beat % BEATS) / BAR)]]
  const half = BEAT_SECONDS[level] / 2
  const notes: Note[] = []
  if (beat % 2 === 0) {
    const pitch = pitchOf(chord[beat % 4 ? 1 : 0] - 12)
    notes.push({ wave: 'triangle', pitch, length: 3, attack: 0.4, gain: 0.05 })
  }
  if (tune !== null) notes.push(pluck(tune, 0.06))
  if (level >= 1) notes.push(...DRUMS[beat % BAR], pluck(chord[beat % 4], 0.04, half))
  if (level >= 2) notes.push({ ...SHAKER, delay: half }, pluck(chord[3 - (beat % 4)] - 12, 0.05))
  if (level >= 3) notes.push(SHAKER, pluck((tune ?? chord[2]) + 12, 0.05))
  return notes
}

/** Some beats of one level, from the start, as one sound. */
export function passage(beats: number, level: number): Note[] {
  return Array.from({ length: beats }, (_, beat) =>
    notesOfBeat(beat, level).map((note) => ({
      ...note,
      delay: (note.delay ?? 0) + beat * BEAT_SECONDS[level],
    })),
  ).flat()
}
