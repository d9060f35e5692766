/** A button in a table may stretch over its whole row. */
const CONTROLS =
  'button, tr:has(button), a[href], input, select, textarea, summary, label, [contenteditable=true]'
/** In pixels: the spacing of the positions that are tried, and the room left at the window's edges. */
const STEP = 8
/** In pixels, kept free around a control. */
const MARGIN = 4
const RECHECK_MS = 200

interface Box {
  x: number
  y: number
  width: number
  height: number
}

/** Behind an open dialog nothing can be pressed. */
function controlBoxes(): Box[] {
  const dialogs = [...document.querySelectorAll('dialog[open]')]
  const controls = (dialogs.length > 0 ? dialogs : [document.body]).flatMap((root) => [
    ...root.querySelectorAll(CONTROLS),
  ])
  return controls.map((control) => control.getBoundingClientRect())
}

function coveredArea(box: Box, controls: readonly Box[]): number {
  return controls.reduce((area, { x, y, width, height }) => {
    const across = Math.min(box.x + box.width, x + width + MARGIN) - Math.max(box.x, x - MARGIN)
    const down = Math.min(box.y + box.height, y + height + MARGIN) - Math.max(box.y, y - MARGIN)
    return area + Math.max(0, across) * Math.max(0, down)
  }, 0)
}

/** Of the positions that cover least, the nearest to the middle of the window's bottom edge. */
function bestPosition(width: number, height: number, controls: readonly Box[]): Box {
  const home = { x: (innerWidth - width) / 2, y: innerHeight - height - STEP, width, height }
  let best = { box: home, area: coveredArea(home, controls), distance: 0 }
  for (let y = home.y; y >= STEP; y -= STEP) {
    for (let x = STEP; x + width + STEP <= innerWidth; x += STEP) {
      const distance = Math.hypot(x - home.x, y - home.y)
      if (best.area === 0 && distance >= best.distance) continue
      const box = { x, y, width, height }
      const area = coveredArea(box, controls)
      if (area < best.area || (area === best.area && distance < best.distance)) best = { box, area, distance }
    }
  }
  return best.box
}

/**
 * No one position is free on every screen, so a toast goes where it covers no control. It moves only if a scroll,
 * a resize or another screen brings one under it. Returns a function that ends this.
 */
export function keepClearOfControls(toast: HTMLElement): () => void {
  let box: Box | undefined
  const place = (): void => {
    const controls = controlBoxes()
    const isInWindow = box && box.x + box.width <= innerWidth && box.y + box.height <= innerHeight
    if (box && isInWindow && coveredArea(box, controls) === 0) return
    box = bestPosition(toast.offsetWidth, toast.offsetHeight, controls)
    Object.assign(toast.style, { left: `${box.x}px`, top: `${box.y}px` })
  }
  place()
  const timer = setInterval(place, RECHECK_MS)
  return () => clearInterval(timer)
}
