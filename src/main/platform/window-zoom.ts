import type { BrowserWindow } from 'electron'
import { largestZoom } from '../../shared/app/window'
import type { Emit } from './page-events'

/** Keeps the page at the zoom that the player chose, or as near it as the window has room for. */
export class WindowZoom {
  constructor(
    private readonly window: BrowserWindow,
    private readonly chosen: () => number,
    emit: Emit,
  ) {
    window.on('resize', () => {
      emit('largestZoom', this.largest)
      this.apply()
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
