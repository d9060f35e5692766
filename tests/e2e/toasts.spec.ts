import { join } from 'node:path'
import { expect, test } from './support/fixtures'
import { openLab } from './support/lab'
import { button, goTo } from './support/moves'

const SCREENS = {
  Lab: ['Odds', 'Reels and pays', 'Coins and bets', 'Simulator'],
  Arena: ['Workshop', 'Contests'],
  Duel: [],
  Blackjack: [],
  Slots: [],
  Stats: [],
  Settings: [],
}

/** What the mouse would press under the toast, which lets clicks through. */
function coveredControls(toast) {
  const { left, right, top, bottom } = toast.getBoundingClientRect()
  const covered = new Set()
  for (let x = left; x < right; x += 6) {
    for (let y = top; y < bottom; y += 6) {
      const control = document.elementFromPoint(x, y)?.closest('button, input, select, label, [role=textbox]')
      if (control) covered.add(control.ariaLabel ?? control.textContent)
    }
  }
  return [...covered]
}

test('a toast covers no control on any screen of the smallest window', { tag: '@slow' }, async ({ app }) => {
  const page = await app.launch()
  const toast = page.getByRole('alert').filter({ hasText: 'Saved to' })
  await app.resize(832, 440)
  await app.answerDialogs(join(app.folder, 'a machine with a name long enough to wrap.json'))
  for (const [place, tabs] of Object.entries(SCREENS)) {
    for (const tab of tabs.length > 0 ? tabs : [null]) {
      await openLab(page)
      await button(page, 'Export…').click()
      await goTo(page, place)
      await page.getByRole('main', { name: place }).locator('button, input').first().waitFor()
      if (tab) await page.getByRole('radio', { name: tab }).check()
      await expect.poll(() => toast.evaluate(coveredControls), `${place} ${tab}`).toEqual([])
      await expect(toast).toBeInViewport({ ratio: 1 })
    }
  }
})
