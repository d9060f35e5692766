/** In em, from the middle of the reels. */
export interface Point {
  x: number
  y: number
}

export const CELL = { width: 9.6, height: 8.3 }
/** The size of a face on the reels. */
export const FACE_SIZE = 7.9
export const CHEST: Point = { x: 22.5, y: 8.3 }
/** The winged sun above the reels, which the extra bonus flies from. */
export const SUN: Point = { x: 0, y: -16 }

/** Of a digit in a bold face, in em. */
const DIGIT_WIDTH = 0.6

export function centreOf(cell: number): Point {
  return { x: ((cell % 3) - 1) * CELL.width, y: (Math.floor(cell / 3) - 1) * CELL.height }
}

/** As a CSS translation. */
export function toTranslate({ x, y }: Point): string {
  return `${x}em ${y}em`
}

/** Roughly, in em. */
export function widthOf(text: string): number {
  return DIGIT_WIDTH * text.length
}

/** The CSS font size, up to `most`, at which a text fits a width. Both are in em. */
export function fontToFit(text: string, width: number, most: number): string {
  return `max(11px, ${Math.min(most, width / widthOf(text))}em)`
}
