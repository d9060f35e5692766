import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { BrowserWindow, screen } from 'electron'
import { SMALLEST_PAGE, type WindowPlace } from '../../shared/app/window'
import { resourcePath } from '../resources'
import { ORIGIN } from './protocol'
import type { StoredFile } from './storage/stored-file'
import { restoredBounds } from './window-place'

const BACKGROUND = '#0d1220'
const REMEMBER_AFTER_MS = 400

/** Starts loading the page in a window that is not shown yet. */
export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    show: false,
    title: 'Parlour',
    icon: resourcePath('icon.png'),
    backgroundColor: BACKGROUND,
    useContentSize: true,
    minWidth: SMALLEST_PAGE.width,
    minHeight: SMALLEST_PAGE.height,
    autoHideMenuBar: true,
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      v8CacheOptions: 'bypassHeatCheck',
      minimumFontSize: 11,
    },
  })
  void window.loadURL(`${ORIGIN}/index.html`)
  return window
}

/** Shows the window where it was last, as far as the screens allow, and remembers its place from now on. */
export function showAtLastPlace(
  window: BrowserWindow,
  settings: Pick<StoredFile<{ window: WindowPlace }>, 'data' | 'change'>,
): void {
  const last = settings.data.window
  const [outer, inner] = [window.getBounds(), window.getContentBounds()]
  const frame = { width: outer.width - inner.width, height: outer.height - inner.height }
  const workAreas = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea)
  const place = restoredBounds(last, frame, workAreas)
  window.setPosition(place.x, place.y)
  window.setContentSize(place.width - frame.width, place.height - frame.height)
  if (last.maximized) window.maximize()
  window.show()

  let timer: NodeJS.Timeout | undefined
  const remember = (): void => {
    clearTimeout(timer)
    if (window.isDestroyed() || window.isMinimized()) return
    const { x, y } = window.getNormalBounds()
    const size = window.isNormal() ? window.getContentBounds() : settings.data.window
    const next = {
      width: Math.max(size.width, SMALLEST_PAGE.width),
      height: Math.max(size.height, SMALLEST_PAGE.height),
      maximized: window.isMaximized(),
      position: { x, y },
    }
    if (!isDeepStrictEqual(next, settings.data.window)) settings.change((data) => (data.window = next))
  }
  const rememberSoon = (): void => {
    clearTimeout(timer)
    timer = setTimeout(remember, REMEMBER_AFTER_MS)
  }
  window.on('resize', rememberSoon).on('move', rememberSoon).on('close', remember)
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.focus()
}
