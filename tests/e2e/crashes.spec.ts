import { copyFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './support/app'
import { expect, test } from './support/fixtures'
import { runStatus, startSimulation } from './support/lab'
import { button, playCards, prompt, seat } from './support/moves'
import { atRest } from './support/reels'

/** Playwright cannot follow a page across a crash, so from then on the main process reads it. */
function inPage(app, script) {
  return app.electron.evaluate(
    ({ BrowserWindow }, script) => BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(script),
    script,
  )
}

/** Kills the page's process, and waits for a new page. */
function crashPage(app) {
  return app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', () => resolve()))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await reloaded
  })
}

test('a spin that a crash cut short is shown again and paid once, and repeated crashes ask whether to quit', async ({
  app,
}) => {
  const page = await app.launch({ settings: { lastGame: 'slots', speed: 'slow' } })
  await app.answerQuestions('stay')
  await atRest(page)
  await page.keyboard.press('Space')
  await expect.poll(() => app.read('profile').players[0].wallet.spins).toBe(1)
  await crashPage(app)

  const wallet = () => app.read('profile').players[0].wallet
  const paid = wallet()
  expect(paid.unseen).toBe(true)
  const hurryAndRead = `document.body.click(), document.querySelector('[aria-label^="Replay spin"]')?.ariaLabel`
  const win = (paid.won / 100).toFixed(2)
  await expect.poll(() => inPage(app, hurryAndRead)).toBe(`Replay spin 1: bet 1.00, win ${win}`)
  await expect.poll(wallet).toEqual({ ...paid, unseen: false })

  for (let crash = 2; crash <= 3; crash++) await crashPage(app)
  expect(await app.questions()).toEqual([])
  await crashPage(app)
  expect(await app.questions()).toEqual(['The window keeps crashing'])

  await app.answerQuestions('quit')
  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.forcefullyCrashRenderer(),
  )
  await expect.poll(() => app.running).toBe(false)
})

/** Has the main process keep its worker threads, so that a test can end them as a crash would. */
async function trackWorkers(app) {
  await app.electron.evaluate(() => {
    globalThis.workers = []
    process.on('worker', (worker) => globalThis.workers.push(worker))
  })
  return {
    count: () =>
      app.electron.evaluate(() => globalThis.workers.filter(({ threadId }) => threadId !== -1).length),
    /** Gives how many there were. */
    crashAll: () =>
      app.electron.evaluate(async () => {
        const live = globalThis.workers.filter(({ threadId }) => threadId !== -1)
        return (await Promise.all(live.map((worker) => worker.terminate()))).length
      }),
    /** Each live worker ends on its next request, without answering it. */
    crashOnNextRequest: () =>
      app.electron.evaluate(() => {
        for (const worker of globalThis.workers) worker.postMessage = () => worker.terminate()
      }),
  }
}

test(
  'a page that crashes during a simulation stops it, comes back and runs another',
  { tag: '@slow' },
  async ({ app }) => {
    const page = await app.launch()
    const workers = await trackWorkers(app)
    await startSimulation(page, { spins: 1e10, threads: 1 })
    await expect(runStatus(page)).toContainText(/\d,\d{3}/)
    const busy = await workers.count()
    await crashPage(app)
    await expect.poll(() => workers.count()).toBe(busy - 1)

    const press = (label) =>
      `[...document.querySelectorAll('button:enabled, label')].some((each) => each.textContent.trim() === '${label}' && !each.click())`
    for (const label of ['Lab', 'Simulator', 'Run'])
      await expect.poll(() => inPage(app, press(label))).toBe(true)
    const status = `document.querySelector('[data-testid=run-status]')?.textContent`
    await expect.poll(() => inPage(app, status)).toMatch(/\d,\d{3}/)
  },
)

test(
  'a crashed thread costs a game nothing, and a simulation says that it failed',
  { tag: '@slow' },
  async ({ app }) => {
    mkdirSync(join(app.folder, 'bots/duel'), { recursive: true })
    copyFileSync(join(ROOT, 'resources/bots/duel/extremes.js'), join(app.folder, 'bots/duel/extremes.js'))
    const page = await app.launch()
    const workers = await trackWorkers(app)
    const table = () => app.read('profile').players[0].tables.duel
    const failure = page.getByText('Something went wrong')

    // A built-in bot's thread restarts with no message.
    await button(page, 'Deal').click()
    await playCards(page, [4])
    await workers.crashOnNextRequest()
    await playCards(page, [5, 6])
    expect(await workers.crashAll()).toBeGreaterThan(0)
    await playCards(page, [7, 8])
    expect(table().transcript.moves).toEqual([4, 11, 10, 5, 6, 9, 8, 7, 8, 7, 6])
    expect(app.errors).toEqual([])

    // A user's bot is asked again, and is charged no fault.
    await button(page, 'Resign').click()
    await button(page.getByRole('dialog'), 'Resign').click()
    await button(page, 'Change players').click()
    await seat(page, 1, /extremes/)
    await button(page, 'Deal').click()
    await playCards(page, [4])
    await workers.crashAll()
    await playCards(page, [5, 6])
    await expect(failure).toBeVisible()
    await button(page, /again/).click()
    await expect(prompt(page)).toHaveText('Choose your defence')
    expect([table().transcript.moves.length, table().match.faults]).toEqual([7, 0])

    await page.reload()
    await startSimulation(page, { spins: 1e9, threads: 1 })
    await expect(runStatus(page)).toContainText(/\d,\d{3}/)
    await workers.crashAll()
    await expect(failure).toBeVisible()
    await startSimulation(page, { spins: 1000, threads: 1 })
    await expect(runStatus(page)).toContainText('1,000')

    // The main process logs those two failures.
    expect(app.errors.splice(0)).toHaveLength(2)
  },
)
