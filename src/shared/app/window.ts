export interface Size {
  width: number
  height: number
}

/** The size is that of the page, and the position that of the frame. */
export interface WindowPlace extends Size {
  maximized: boolean
  position?: { x: number; y: number }
}

/** The least that every screen is laid out for, in CSS pixels. It fits 1366×768 at 150%, under a title bar. */
export const SMALLEST_PAGE: Size = { width: 832, height: 440 }

export const ZOOMS = [0.8, 0.9, 1, 1.1, 1.25, 1.4] as const
export type Zoom = (typeof ZOOMS)[number]
export type ZoomStep = 'zoomIn' | 'zoomOut' | 'resetZoom'

/** Beyond this size the page grows with the window, at any zoom: see the root's font size in tokens.css. */
const GROWS_FROM: Size = { width: 1040, height: 650 }

function timesAsLarge(size: Size, other: Size): number {
  return Math.max(1, Math.min(size.width / other.width, size.height / other.height))
}

/** The zoom at which a window of this size has room for the smallest layout and no more. */
export function largestZoom(window: Size): number {
  return timesAsLarge(window, SMALLEST_PAGE) / timesAsLarge(window, GROWS_FROM)
}
