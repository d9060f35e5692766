/** Where a card lies: in em from the middle of the felt, and turned by degrees. */
export interface Pose {
  x: number
  y: number
  angle?: number
  scale?: number
  /** Higher lies on top. */
  layer?: number
  /** How far the next card of its hand lies over it, in the card's own em. */
  covered?: number
}

export function transformOf({ x, y, angle = 0, scale = 1 }: Pose): string {
  return `translate(${x}em, ${y}em) rotate(${angle}deg) scale(${scale})`
}

const CARD_WIDTH = 6.2

export interface Fan {
  y: number
  scale: number
  /** The largest distance between the centres of the two end cards, and of two neighbours. */
  width: number
  step: number
  /** 1 for a hand held at the near edge, and -1 at the far edge. */
  curve: number
}

export function poseInFan({ y, scale, width, step, curve }: Fan, index: number, count: number): Pose {
  const spacing = Math.min(step, width / Math.max(1, count - 1))
  const x = (index - (count - 1) / 2) * spacing
  const covered = index < count - 1 ? Math.max(0, CARD_WIDTH - spacing / scale) : 0
  return { x, y: y + curve * x * x * 0.006, angle: curve * x * 0.7, scale, layer: index + 1, covered }
}
