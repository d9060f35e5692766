/** In em, from the middle of the reels. */
export interface Point {
  x: number
  y: number
}

export const CELL = { width: 9.6, height: 8.6 }
/** The size of a face on the reels. */
export const FACE_SIZE = 7.4
export const CHEST: Point = { x: 22.1, y: 7 }
/** The winged sun above the reels, which the extra bonus flies from. */
export const SUN: Point = { x: 0, y: -16 }

export function centreOf(cell: number): Point {
  return { x: ((cell % 3) - 1) * CELL.width, y: (Math.floor(cell / 3) - 1) * CELL.height }
}

/** As a CSS translation. */
export function toTranslate({ x, y }: Point): string {
  return `${x}em ${y}em`
}
