// Tunes are in A Hijaz, as the music is, so that the two never clash.
import { melody, pitchOf, type Note } from '../ui/synth'

const thud = (gain: number, delay = 0): Note => ({ pitch: 170, to: 70, length: 0.2, gain, delay })
const clink = (semitone: number, delay = 0): Note => ({
  pitch: pitchOf(semitone),
  delay,
  length: 0.4,
  gain: 0.1,
})
/** A gong's overtones are not whole multiples of its pitch. */
const gong = (pitch: number, delay = 0): Note[] =>
  [1, 1.5, 2.76].map((overtone) => ({ pitch: pitch * overtone, length: 2.2, gain: 0.24 / overtone, delay }))
const chord = (semitones: number[], delay: number): Note[] =>
  melody(semitones, 0.02).map((note, index) => ({ ...note, delay: delay + index / 50, length: 2, gain: 0.1 }))
const shimmer = (count: number, delay: number): Note[] =>
  Array.from({ length: count }, (_, index) => clink([24, 31, 28, 36, 29][index % 5], delay + index * 0.09))

export const SOUNDS = {
  roll: [{ wave: 'noise', pitch: 380, to: 1100, length: 0.7, gain: 0.4 }],
  stop: [thud(0.45)],
  coinLands: [{ ...thud(0.55), pitch: 130, to: 50, length: 0.35 }, clink(24, 0.02), clink(31, 0.06)],
  suspense: [{ wave: 'triangle', pitch: 220, to: 440, length: 1.6, attack: 0.5, gain: 0.15 }],
  line: melody([7, 12], 0.07),
  chestAnswers: [thud(0.3), clink(19), clink(24, 0.07)],
  rattle: [0, 0.14, 0.28, 0.4, 0.5, 0.58].map((delay) => ({ pitch: 130, length: 0.1, gain: 0.5, delay })),
  chestOpens: [...chord([0, 4, 7, 12], 0), ...shimmer(6, 0.1)],
  ra: gong(220),
  triggered: melody([0, 1, 4, 5, 7, 12], 0.1),
  doors: [{ wave: 'noise', pitch: 140, to: 260, length: 1, attack: 0.3, gain: 0.9 }],
  entrance: [...gong(110), ...chord([-5, 0, 4, 7], 0.25)],
  draw: [{ wave: 'noise', pitch: 700, to: 3000, length: 0.6, attack: 0.3, gain: 0.14 }],
  featureWon: [...melody([0, 4, 7], 0.11), ...chord([4, 7, 12], 0.35)],
} satisfies Record<string, Note[]>

/** Each coin that Ra takes from one grid rings a step higher. */
export const COLLECTS = [12, 13, 16, 17, 19, 20, 22, 24].map((step) => [clink(step), clink(step + 12, 0.05)])

/** For each tier of win, from the least. */
export const FANFARES = [0, 4, 7, 12].map((top, rank) => [
  ...melody([top - 5, top, top - 5, top], 0.1),
  ...chord([-12, 0, 7, top + 12], 0.42),
  ...shimmer(8 + 2 * rank, 0.5),
])

/** For each prize, from MINI to GRAND. */
export const PRIZE_SOUNDS = [
  [...melody([7, 12, 16], 0.1), ...shimmer(3, 0.3)],
  [...melody([4, 7, 12, 16, 19], 0.1), ...shimmer(7, 0.5)],
  [...gong(165), ...melody([0, 4, 7, 12, 16, 19], 0.12), ...chord([7, 12, 16, 24], 0.8), ...shimmer(12, 0.8)],
  [
    ...gong(110),
    ...melody([0, 1, 4, 5, 7, 8, 10, 12], 0.11),
    ...chord([0, 7, 12, 16], 0.95),
    ...chord([1, 8, 13, 17], 1.6),
    ...gong(220, 2.2),
    ...chord([7, 12, 16, 24], 2.25),
    ...shimmer(26, 1),
  ],
]
