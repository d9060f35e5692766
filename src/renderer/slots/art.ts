import type { Face } from '../../shared/slots/faces'

const FILES = import.meta.glob<string>('./art/*.svg', { eager: true, query: '?url', import: 'default' })

export const ALL_PICTURES = Object.values(FILES)

/** The address of a drawing in `art/`. */
export function picture(name: string): string {
  return FILES[`./art/${name}.svg`]
}

/** One drawing of a face. `move` names what it does in a win: see `SymbolLayers.svelte`. */
interface Layer {
  name: string
  move?: string
  mirrored?: boolean
}

interface Art {
  /** From the back to the front. */
  layers: Layer[]
  /** Of the light that it gives off. */
  colour: string
}

const pair = (name: string, move: string): Layer[] => [
  { name, move },
  { name, move, mirrored: true },
]

export const ART: Record<Face, Art> = {
  RED_STONE: { colour: '#ff5563', layers: [{ name: 'red-stone', move: 'beat' }] },
  GREEN_STONE: { colour: '#3ddc8a', layers: [{ name: 'green-stone', move: 'turn' }] },
  PURPLE_STONE: { colour: '#b878ff', layers: [{ name: 'purple-stone', move: 'flip' }] },
  ORANGE_STONE: { colour: '#ffa53c', layers: [{ name: 'orange-stone', move: 'drip' }] },
  JUG: {
    colour: '#ffab66',
    layers: [
      { name: 'water', move: 'pour' },
      { name: 'jug', move: 'tilt' },
    ],
  },
  EYE: { colour: '#4fdcff', layers: [{ name: 'eye' }, { name: 'iris', move: 'look' }] },
  PYRAMID: {
    colour: '#ffcf5e',
    layers: [{ name: 'pyramid-sun', move: 'beat' }, { name: 'pyramid' }, { name: 'capstone', move: 'lift' }],
  },
  WINGS: { colour: '#9cc8ff', layers: [...pair('wing', 'flap'), { name: 'ankh', move: 'lift' }] },
  WILD: { colour: '#ffcf5e', layers: [{ name: 'scarab' }, ...pair('scarab-shell', 'open')] },
  MINI: { colour: '#3ddc8a', layers: [{ name: 'mini', move: 'beat' }] },
  MINOR: { colour: '#4fb0ff', layers: [{ name: 'minor', move: 'beat' }] },
  MAJOR: { colour: '#b878ff', layers: [{ name: 'major', move: 'beat' }] },
  GRAND: { colour: '#ff5a4a', layers: [{ name: 'grand', move: 'beat' }] },
  BONUS: { colour: '#ffcf5e', layers: [{ name: 'coin', move: 'beat' }] },
  RA: { colour: '#ffb347', layers: [{ name: 'ra-rays', move: 'wheel' }, { name: 'ra' }] },
}

/** Chromium keeps a parsed drawing only for as long as some image holds it. */
const preloaded: HTMLImageElement[] = []

/** Loads what the machine shows at rest, a drawing at a time while the page is idle. Parsing them is half of an opening. */
export async function preloadPictures(): Promise<void> {
  const faces = Object.values(ART).flatMap(({ layers }) => layers.map(({ name }) => name))
  for (const name of new Set(['dusk', 'temple', 'chest', 'chest-lid', ...faces])) {
    await new Promise((idle) => requestIdleCallback(idle))
    const image = Object.assign(new Image(), { src: picture(name) })
    preloaded.push(image)
    await new Promise((settled) => (image.onload = image.onerror = settled))
  }
}
