// What a player does in the Lab.
import { button, goTo } from './moves'

export const field = (page, name) => page.getByRole('textbox', { name, exact: true })
export const exactRtp = (page) => page.getByRole('status', { name: 'Return to player (RTP)' })
export const runStatus = (page) => page.getByTestId('run-status')

/** Opens one of the Lab's tabs, from anywhere. */
export async function openLab(page, tab = 'Odds') {
  await goTo(page, 'Lab')
  await page.getByRole('radio', { name: tab }).check()
}

/** Starts a simulation, and does not wait for its end. */
export async function startSimulation(page, { spins, seed = '', threads }) {
  await openLab(page, 'Simulator')
  await field(page, 'Spins').fill(String(spins))
  await field(page, 'Seed').fill(String(seed))
  if (threads) await page.getByRole('combobox', { name: 'Threads' }).selectOption(String(threads))
  await button(page, 'Run').click()
}
