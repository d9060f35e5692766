// What a bot's author does in the Arena. All but `stopBotClock` take only a page.
import { join } from 'node:path'

export const code = (page) => page.getByRole('textbox', { name: /^Code of/ })
export const problems = (page) => page.getByRole('status', { name: 'Problems' })

/** Replaces the open bot's text. */
export async function writeBot(page, source) {
  await code(page).focus()
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.insertText(source)
}

/** Ticks these bots, beside those that are ticked already, and starts their contest. */
export async function playContest(page, names, games) {
  await page.getByRole('radio', { name: 'Contests' }).check()
  for (const name of names) await page.getByRole('checkbox', { name, exact: true }).check()
  await page.getByLabel('Games a match').fill(String(games))
  await page.getByLabel('Seed').fill('1')
  await page.getByRole('button', { name: /^Play the (match|tournament)/ }).click()
}

/** Stops the clock that bots are timed by, so that a stall of the computer cannot give one a time fault. */
export function stopBotClock(app) {
  return app.electron.evaluate(
    (_, preload) => {
      const threads = process.getBuiltinModule('worker_threads')
      threads.Worker = class extends threads.Worker {
        constructor(file, options) {
          super(file, { ...options, execArgv: ['--require', preload] })
        }
      }
      process.getBuiltinModule('module').syncBuiltinESMExports()
    },
    join(import.meta.dirname, '../../cli/fake-cpu-clock.cjs'),
  )
}
