import { app, type BrowserWindow } from 'electron'
import type { Calls, Reply } from '../../shared/contract'
import type { Handlers } from '../../shared/contract/call'
import { analysisHandlers } from './handlers/analysis'
import { arenaHandlers } from './handlers/arena'
import { houseHandlers } from './handlers/house'
import { labHandlers } from './handlers/lab'
import { slotsHandlers } from './handlers/slots'
import { statsHandlers } from './handlers/stats'
import { tableHandlers } from './handlers/table'
import { House } from './house'
import { reviveAfterCrashes, warnBeforeLosing } from './last-resorts'
import { route } from './router'
import { showAtLastSize } from './window'

export type Answerer = (name: unknown, input: unknown) => Promise<Reply<unknown>>

/** Loads the stored data, shows the window, and gives the function that answers the page's calls. */
export function openHouse(window: BrowserWindow): Answerer {
  const house = new House(window)
  const handlers: Handlers<Calls> = {
    ...houseHandlers(house),
    ...tableHandlers(house),
    ...analysisHandlers(house),
    ...slotsHandlers(house),
    ...labHandlers(house),
    ...arenaHandlers(house),
    ...statsHandlers(house),
  }
  house.refreshMenu()
  showAtLastSize(window, house.settings)
  reviveAfterCrashes(window, house)
  warnBeforeLosing(window, house)
  // A page that crashed is no longer following its jobs.
  window.webContents.on('render-process-gone', () => house.jobs.cancelAll())
  app.on('will-quit', () => house.close())
  return (name, input) => route(handlers, name, input)
}
