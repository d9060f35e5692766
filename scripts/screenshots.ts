// Plays the real app, and takes the pictures in docs/images/.
import { join } from 'node:path'
import { lifetime } from '../bench/lifetime'
import { withSpin } from '../src/main/slots/wallet'
import { App, ROOT } from '../tests/e2e/support/app'
import { playContest, problems } from '../tests/e2e/support/arena'
import { switchCoachesOn } from '../tests/e2e/support/coach'
import { startDisplay } from '../tests/e2e/support/display'
import { runStatus, startSimulation } from '../tests/e2e/support/lab'
import { button, goTo, playCards, seat, settled } from '../tests/e2e/support/moves'
import { atRest } from '../tests/e2e/support/reels'
import { findSpin } from '../tests/unit/slots/spins'

const stopDisplay = await startDisplay()
const app = new App()

const profile = await lifetime(app.folder, { games: 400, spins: 3000, pool: 200 })
const [player] = profile.players
const winningSpin = findSpin(({ lines, win, holdAndWin }) => lines[1] && win >= 400 && !holdAndWin)
player.wallet = withSpin(player.wallet, winningSpin, { rtp: 0.96, sd: 6.37 }, Date.now())
app.write('profile', profile)
const page = await app.launch()
await switchCoachesOn(app)

async function picture(name: string): Promise<void> {
  await page.waitForTimeout(1500)
  await page.screenshot({ path: join(ROOT, 'docs/images', `${name}.jpg`), quality: 88 })
}

await picture('ladder')
await seat(page, 1, 'Hard')
await button(page, 'Deal').click()
await playCards(page, [0, 6, 1])
await button(page, 'Play 7').hover()
await picture('duel')
await playCards(page, [7, 2, 11, 3, 9, 10, 4, 8, 5])
await button(page, 'Review').click()
await button(page, /^Round 4:/).click()
await picture('review')

await goTo(page, 'Blackjack')
await seat(page, 1, 'Expert')
await button(page, 'Deal').click()
await settled(page)
await page.keyboard.press('c')
await picture('blackjack')

await goTo(page, 'Puzzles')
await picture('puzzle')

await goTo(page, 'Slots')
await atRest(page)
await picture('slots')

await startSimulation(page, { spins: 2e7, seed: '1' })
await runStatus(page).getByText('spins in').waitFor({ timeout: 120_000 })
await picture('lab')

await goTo(page, 'Arena')
await problems(page).getByText('Checking').waitFor({ state: 'hidden' })
await picture('arena')
await playContest(page, ['Easy', 'Medium', 'Hard'], 20_000)
await page.getByRole('region', { name: 'Standings' }).waitFor({ timeout: 120_000 })
await picture('tournament')

await goTo(page, 'Stats')
await picture('stats')

await app.dispose()
stopDisplay()
