import { goTo } from './moves'

export const tab = (page, name) =>
  page.getByRole('radiogroup', { name: 'Section' }).getByRole('radio', { name })

export async function openStats(page, name) {
  await goTo(page, 'Stats')
  await tab(page, name).check()
}

/**
 * Keeps back the answers to a call whose input, as JSON, contains `text`. Gives the function that lets them go,
 * which waits until there is one and the page has had it.
 */
export async function holdAnswers(app, name, text = '') {
  await app.electron.evaluate(
    ({ ipcMain }, [held, text]) => {
      const answer = ipcMain._invokeHandlers.get('call')
      const [asked, released] = [Promise.withResolvers(), Promise.withResolvers()]
      globalThis.releaseAnswers = () => asked.promise.then(released.resolve)
      ipcMain._invokeHandlers.set('call', async (event, name, input, ...rest) => {
        const reply = await answer(event, name, input, ...rest)
        if (name !== held || !JSON.stringify(input ?? null).includes(text)) return reply
        asked.resolve()
        return released.promise.then(() => reply)
      })
    },
    [name, text],
  )
  return async () => {
    await app.electron.evaluate(() => globalThis.releaseAnswers())
    await app.call('players:list')
  }
}

/** Stops the next export or import at its first count of progress. Gives the function that lets it go on. */
export async function holdTransfer(app) {
  await app.electron.evaluate(({ BrowserWindow }) => {
    const [timers, module] = ['timers/promises', 'module'].map(process.getBuiltinModule)
    const [{ setImmediate }, { webContents }] = [timers, BrowserWindow.getAllWindows()[0]]
    const [now, send] = [performance.now.bind(performance), webContents.send.bind(webContents)]
    const resumed = Promise.withResolvers()
    let [reported, ahead] = [false, 0]
    // Long work reports and yields by the clock, so this makes it do both at every step.
    performance.now = () => now() + (ahead += 100)
    webContents.send = (channel, payload) => {
      reported ||= channel === 'event:data:progress' && payload.total > 0
      send(channel, payload)
    }
    timers.setImmediate = () => (reported ? resumed.promise : setImmediate())
    module.syncBuiltinESMExports()
    globalThis.resumeTransfer = () => {
      Object.assign(performance, { now })
      Object.assign(timers, { setImmediate })
      module.syncBuiltinESMExports()
      resumed.resolve()
    }
  })
  return () => app.electron.evaluate(() => globalThis.resumeTransfer())
}

export function chooseInMenu(app, place) {
  return app.electron.evaluate(({ Menu }, place) => {
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items)
    items.find(({ label }) => label === place).click()
  }, place)
}
