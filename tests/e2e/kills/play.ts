// Plays the real app, kills it at a random moment, and audits what is left, over and over.
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { Random } from '../../../src/main/platform/random'
import { audit } from './audit'
import { recordSnapshots } from './snapshots'

/** How each game is played by keyboard, from what is on screen, and the most keys to press before a kill. */
const SCREENS = {
  duel: { presses: 30, key: ({ points, keys }, random) => (points ? 'r' : (random.pick(keys) ?? 'x')) },
  blackjack: { presses: 20, key: ({ points }, random) => (points ? 'Space' : random.pick(['h', 's'])) },
  slots: {
    presses: 20,
    key: ({ betTooHigh }, random) =>
      betTooHigh ? 'ArrowDown' : random.pick(['Space', 'Space', 'Space', 'ArrowUp']),
  },
}

async function startGames(app) {
  await app.launch()
  const { value } = await app.call('app:state')
  const seats = [
    { kind: 'person', id: value.players.active },
    { kind: 'bot', id: 'medium' },
  ]
  for (const game of ['duel', 'blackjack']) {
    assert.ok((await app.call('table:start', { game, setup: { seats, first: 0, length: null } })).ok)
  }
  await app.quit()
}

/** A wallet takes thousands of spins to run out, so now and then it is spent beforehand, to have refills too. */
function spendWallet(app) {
  const profile = app.read('profile')
  const { wallet } = profile.players[0]
  Object.assign(wallet, { balance: 0, staked: wallet.staked + wallet.balance })
  app.write('profile', profile)
}

export async function open(app) {
  await app.launch()
  assert.deepEqual((await app.call('app:state')).value.notices, [], 'A restart must find nothing damaged')
}

const withRecords = (app) => ({ ...app.read('profile'), records: app.games() })

/** Plays on until the kill, which falls a random moment after some key. Gives all that was shown. */
async function playUntilKilled(app, screen, random) {
  const { presses, key } = SCREENS[screen]
  const [lastPress, delay, group] = [random.below(presses), 60 * random.fraction(), random.below(3) > 0]
  const choices = new Random(random.word())
  const snapshots = await recordSnapshots(app.page)
  let killed
  try {
    await app.page.locator('main [aria-busy]').first().waitFor()
    for (let press = 0; app.running; press++) {
      if (press === lastPress) killed = sleep(delay).then(() => app.kill({ group }))
      const seen = snapshots.length
      if (seen > 0) await app.page.keyboard.press(key(snapshots.at(-1), choices))
      // The next key comes when the page is at rest again, or else hurries it along.
      const atRest = () => snapshots.length > seen && !snapshots.at(-1).busy
      for (let waits = 0; app.running && !atRest() && waits < 40; waits++) await sleep(5)
    }
  } catch (error) {
    if (!killed) throw error
  }
  await killed
  return snapshots
}

/**
 * The seed fixes the order of speeds, keys and kills. It does not fix the cards or the computer's timing.
 * Gives the number of shown results that were checked in each game.
 */
export async function killRepeatedly(app, { kills, seed, onKill = () => {} }) {
  const checked = { duel: 0, blackjack: 0, slots: 0 }
  await startGames(app)
  for (let kill = 0; kill < kills; kill++) {
    const random = new Random(seed, kill)
    const screen = Object.keys(SCREENS)[kill % 3]
    const speed = random.pick(['instant', 'instant', 'fast'])
    app.write('settings', { ...app.read('settings'), lastGame: screen, speed })
    if (screen === 'slots' && random.below(4) === 0) spendWallet(app)
    const before = withRecords(app)
    await open(app)
    const snapshots = await playUntilKilled(app, screen, random)
    checked[screen] += audit(screen, before, withRecords(app), snapshots)
    assert.deepEqual(app.errors, [], 'Nothing may raise an error')
    onKill(kill + 1, checked)
  }
  await open(app)
  return checked
}
