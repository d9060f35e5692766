import type { BrowserWindow } from 'electron'
import { largestZoom } from '../../shared/app/window'
import type { Emit } from './page-events'

/** On Linux, the page still has its old size when the window tells of a new one. */
const FIT_AFTER_MS = 50

/** Keeps the page at the zoom that the player chose, or as near it as the window has room for. */
export class WindowZoom {
  constructor(
    private readonly window: BrowserWindow,
    private readonly chosen: () => number,
    emit: Emit,
  ) {
    let timer: NodeJS.Timeout | undefined
    const fit = (): void => {
      if (window.isDestroyed() || window.isMinimized()) return
      emit('largestZoom', this.largest)
      this.apply()
    }
    window.on('resize', () => {
      clearTimeout(timer)
      timer = setTimeout(fit, FIT_AFTER_MS)
    })
  }

  get largest(): number {
    const [width, height] = this.window.getContentSize()
    return largestZoom({ width, height })
  }

  apply(): void {
    const { webContents } = this.window
    const zoom = Math.min(this.chosen(), this.largest)
    if (webContents.getZoomFactor() !== zoom) webContents.setZoomFactor(zoom)
  }
}
