import { app, type BrowserWindow } from 'electron'
import { appCalls } from '../shared/app/calls'
import { playersCalls } from '../shared/players/calls'
import { settingsCalls } from '../shared/settings/calls'
import { tableCalls } from '../shared/table/calls'
import { appHandlers } from './app/handlers'
import { reloadAfterCrashes } from './platform/page-crashes'
import { quitQuestion } from './platform/quit-question'
import { quitWhenSystemAsks, warnBeforeLosing } from './platform/quitting'
import { routerOf, type Router } from './platform/router'
import { showAtLastPlace } from './platform/window'
import { playersHandlers } from './players/handlers'
import { Services } from './services'
import { settingsHandlers } from './settings/handlers'
import { tableHandlers } from './table/handlers'

/** By then the first screen is up. */
const LOAD_THE_REST_AFTER_MS = 1000

/** A card table needs only these calls. The rest, with their engines, load when asked for or once it is up. */
function routerInStages(services: Services): Router {
  const firstCalls = { ...appCalls, ...settingsCalls, ...playersCalls, ...tableCalls }
  const first = routerOf(firstCalls, {
    ...appHandlers(services),
    ...settingsHandlers(services),
    ...playersHandlers(services),
    ...tableHandlers(services),
  })
  let loading: Promise<Router> | undefined
  const whole = (): Promise<Router> =>
    (loading ??= import('./router').then(({ wholeRouter }) => wholeRouter(services)))
  setTimeout(whole, LOAD_THE_REST_AFTER_MS)
  return async (name, input, droppedPaths) =>
    (typeof name === 'string' && name in firstCalls ? first : await whole())(name, input, droppedPaths)
}

function handleQuitsAndCrashes(window: BrowserWindow, services: Services): void {
  const { folder, jobs } = services
  const saveAndStop = (): void => {
    jobs.cancelAll()
    folder.close()
  }
  // Unsaved settings, such as the window's size, are not worth a question.
  const isAllSaved = (): boolean => folder.flush().every((name) => name === 'settings')
  const systemQuit = quitWhenSystemAsks(window, saveAndStop)
  const askToQuit = quitQuestion(window, services, systemQuit)
  reloadAfterCrashes(window, askToQuit, systemQuit)
  warnBeforeLosing(window, isAllSaved, askToQuit, systemQuit)
  // A page that crashed is no longer following its jobs.
  window.webContents.on('render-process-gone', () => jobs.cancelAll())
  app.on('will-quit', saveAndStop)
}

/** Loads the stored data, shows the window, and gives the function that answers the page's calls. */
export function start(window: BrowserWindow): Router {
  const services = new Services(window)
  const { settings, profile, jobs, refreshMenu } = services
  showAtLastPlace(window, settings)
  // After the page's first answer.
  setImmediate(refreshMenu)
  handleQuitsAndCrashes(window, services)
  settings.onReload = profile.onReload = () => {
    if (window.isDestroyed()) return
    jobs.cancelAll()
    refreshMenu()
    window.reload()
  }
  return routerInStages(services)
}
