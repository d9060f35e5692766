import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { BrowserWindow, screen } from 'electron'
import { SMALLEST_PAGE } from '../../shared/app/window'
import { resourcePath } from '../resources'
import { ORIGIN } from './protocol'
import type { StoredFile } from './storage/stored-file'

const BACKGROUND = '#0d1220'
const RESIZE_DEBOUNCE_MS = 400

interface WindowSize {
  width: number
  height: number
  maximized: boolean
}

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
      minimumFontSize: 11,
    },
  })
  void window.loadURL(`${ORIGIN}/index.html`)
  return window
}

/** Shows the window at its last size, as far as the screen allows, and remembers that size from now on. */
export function showAtLastSize(
  window: BrowserWindow,
  settings: Pick<StoredFile<{ window: WindowSize }>, 'data' | 'change'>,
): void {
  const last = settings.data.window
  const workArea = screen.getPrimaryDisplay().workAreaSize
  window.setContentSize(Math.min(last.width, workArea.width), Math.min(last.height, workArea.height))
  window.center()
  if (last.maximized) window.maximize()
  window.show()

  let timer: NodeJS.Timeout | undefined
  const remember = (): void => {
    clearTimeout(timer)
    const [width, height] = window.getContentSize()
    const size = window.isNormal() ? { width, height } : settings.data.window
    const next = {
      width: Math.max(size.width, SMALLEST_PAGE.width),
      height: Math.max(size.height, SMALLEST_PAGE.height),
      maximized: window.isMaximized(),
    }
    if (!isDeepStrictEqual(next, settings.data.window)) settings.change((data) => (data.window = next))
  }
  window.on('resize', () => {
    clearTimeout(timer)
    timer = setTimeout(remember, RESIZE_DEBOUNCE_MS)
  })
  window.on('close', remember)
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.focus()
}
