import type { Rectangle } from 'electron'
import type { Size, WindowPlace } from '../../shared/app/window'

function overlap(a: Rectangle, b: Rectangle): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(0, across) * Math.max(0, down)
}

/**
 * The bounds, frame included, that bring a window back wholly onto the screen that has most of it. If no screen
 * has any, it goes to the middle of the first. `frame` is what the title bar and the borders add to its size.
 */
export function restoredBounds(last: WindowPlace, frame: Size, workAreas: readonly Rectangle[]): Rectangle {
  const size = { width: last.width + frame.width, height: last.height + frame.height }
  const wanted = last.position && { ...last.position, ...size }
  const shareOn = (area: Rectangle): number => (wanted ? overlap(wanted, area) : 0)
  const area = workAreas.reduce((best, next) => (shareOn(next) > shareOn(best) ? next : best))
  const kept = shareOn(area) > 0 ? wanted : undefined

  function along(axis: 'x' | 'y', side: keyof Size): [start: number, length: number] {
    const length = Math.min(size[side], area[side])
    const spare = area[side] - length
    const offset = kept ? Math.min(Math.max(kept[axis] - area[axis], 0), spare) : Math.round(spare / 2)
    return [area[axis] + offset, length]
  }
  const [[x, width], [y, height]] = [along('x', 'width'), along('y', 'height')]
  return { x, y, width, height }
}
