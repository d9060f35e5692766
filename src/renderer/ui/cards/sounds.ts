import { melody, type Note } from '../synth'

const slide = (delay = 0): Note => ({ wave: 'noise', pitch: 2600, to: 1100, length: 0.22, gain: 0.5, delay })

export const SOUNDS = {
  deal: [0, 0.09, 0.18, 0.27, 0.36, 0.45].map(slide),
  slide: [slide()],
  flip: [{ wave: 'noise', pitch: 1400, to: 4200, length: 0.18, gain: 0.45 }],
  knock: [0, 0.13].map((delay) => ({ pitch: 190, to: 110, length: 0.16, gain: 0.6, delay })),
  hit: [
    { pitch: 150, to: 48, length: 0.45, gain: 0.6 },
    { wave: 'noise', pitch: 700, to: 180, length: 0.25, gain: 0.45 },
  ],
  // A bell's overtones are not whole multiples of its pitch.
  block: [1, 2.4, 3.9].map((overtone) => ({ pitch: 660 * overtone, length: 1.1, gain: 0.2 / overtone })),
  win: melody([0, 4, 7, 12, 16], 0.1),
  firstWin: melody([0, 4, 7, 12, 7, 12, 16, 19, 24], 0.11),
  draw: melody([0, 0], 0.18),
  loss: melody([-4, -5, -9], 0.2),
} satisfies Record<string, Note[]>
