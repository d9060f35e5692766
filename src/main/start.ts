import { app, type BrowserWindow } from 'electron'
import { houseCalls } from '../shared/app/calls'
import { tableCalls } from '../shared/table/calls'
import { houseHandlers } from './app/handlers'
import { reviveAfterCrashes } from './platform/crash-dialogs'
import { quitWhenSystemAsks, warnBeforeLosing } from './platform/quitting'
import { routerOf, type Router } from './platform/router'
import { showAtLastSize } from './platform/window'
import { House } from './services'
import { tableHandlers } from './table/handlers'

/** By then the first screen is up. */
const SETTLED_MS = 1000
/** Reviews left over from the last run wait until start-up is well past. */
const REVIEWS_AFTER_MS = 6000

/** A card table needs only these calls. The rest, with their engines, load when asked for or once it is up. */
function routerInStages(house: House): Router {
  const firstCalls = { ...houseCalls, ...tableCalls }
  const first = routerOf(firstCalls, { ...houseHandlers(house), ...tableHandlers(house) })
  let loading: Promise<Router> | undefined
  const whole = (): Promise<Router> =>
    (loading ??= import('./router').then(({ wholeRouter }) => wholeRouter(house)))
  setTimeout(whole, SETTLED_MS)
  return async (name, input) =>
    (typeof name === 'string' && name in firstCalls ? first : await whole())(name, input)
}

function reloadPage(window: BrowserWindow, house: House): void {
  if (window.isDestroyed()) return
  house.jobs.cancelAll()
  house.refreshMenu()
  window.reload()
}

/** Loads the stored data, shows the window, and gives the function that answers the page's calls. */
export function openHouse(window: BrowserWindow): Router {
  const house = new House(window)
  showAtLastSize(window, house.settings)
  house.refreshMenu()
  const systemQuit = quitWhenSystemAsks(window, house)
  reviveAfterCrashes(window, house, systemQuit)
  warnBeforeLosing(window, house, systemQuit)
  house.settings.onReload = house.profile.onReload = () => reloadPage(window, house)
  // A page that crashed is no longer following its jobs.
  window.webContents.on('render-process-gone', () => house.jobs.cancelAll())
  app.on('will-quit', () => house.close())
  setTimeout(() => house.reviews.catchUp(), REVIEWS_AFTER_MS).unref()
  return routerInStages(house)
}
