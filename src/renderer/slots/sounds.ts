import { melody, type Note } from '../ui/sound'

const clink = (pitch: number, delay = 0): Note => ({ pitch, delay, length: 0.3, gain: 0.12 })

export const SOUNDS = {
  roll: [{ wave: 'noise', pitch: 380, to: 1100, length: 0.7, gain: 0.4 }],
  stop: [{ pitch: 170, to: 75, length: 0.18, gain: 0.55, delay: 0.14 }],
  suspense: [{ wave: 'triangle', pitch: 220, to: 440, length: 1.6, gain: 0.3 }],
  line: melody([7, 12], 0.07),
  coins: [1760, 2349, 2093].map((pitch, index) => clink(pitch, index * 0.07)),
  rattle: [0, 0.14, 0.28, 0.4, 0.5, 0.58].map((delay) => ({ pitch: 130, length: 0.1, gain: 0.5, delay })),
  ra: [1, 1.5, 2.76].map((overtone) => ({ pitch: 196 * overtone, length: 1.8, gain: 0.4 / overtone })),
  // The Hijaz scale.
  feature: melody([-5, -4, -1, 0, 2, 7], 0.11),
  fanfare: melody([0, 4, 7, 12, 7, 12, 16, 19], 0.11),
} satisfies Record<string, Note[]>
