import { expect } from '@playwright/test'
import { code, playContest } from '../../e2e/support/arena'
import { runStatus, startSimulation } from '../../e2e/support/lab'
import { ALL_CARDS, button, goTo, playCards, result, seat, settled, standOut } from '../../e2e/support/moves'
import { spin } from '../../e2e/support/reels'

/** Plays every part of the packaged app that loads a worker, WebAssembly or a file of its own. */
export async function tour(page, data) {
  await duelAgainstExpert(page)

  // The first visit makes my-bot.js from a sample in app.asar.
  await goTo(page, 'Arena')
  await expect(code(page)).toContainText('STAND_ON')
  await playContest(page, ['my-bot.js', 'Hard'], 10_000)
  await expect(page.getByRole('main')).toContainText('Hard comes first')

  await goTo(page, 'Blackjack')
  await blackjackAgainst(page, 'Expert')
  await blackjackAgainst(page, 'my-bot.js')
  // A bot that could not move would have conceded.
  expect(data.games().map(({ conceded }) => conceded)).toEqual([undefined, undefined, undefined])

  await goTo(page, 'Slots')
  await spin(page)
  await expect.poll(() => data.read('profile').players[0].wallet.spins).toBe(1)

  await startSimulation(page, { spins: 1_200_000 })
  await expect(runStatus(page)).toContainText('1,200,000 spins in')
}

async function duelAgainstExpert(page) {
  await seat(page, 1, 'Expert')
  await button(page, 'Deal').click()
  await settled(page)
  await playCards(page, ALL_CARDS)
  await expect(result(page)).toBeVisible()
}

async function blackjackAgainst(page, opponent) {
  await seat(page, 1, opponent)
  await page.getByRole('radio', { name: '1', exact: true }).check()
  await button(page, 'Deal').click()
  await standOut(page)
  await expect(result(page)).toBeVisible()
  await button(page, 'New game').click()
}
