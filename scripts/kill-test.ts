// Kills the built app at random moments of play, and checks that nothing is lost. See docs/data.md.
import { Command } from 'commander'
import { freshSeed } from '../src/main/platform/random'
import { killRepeatedly } from '../tests/e2e/kills/kills'
import { App } from '../tests/e2e/support/app'
import { startDisplay } from '../tests/e2e/support/display'

const { kills, seed } = new Command('kill-test')
  .option('--kills <count>', 'how many times to kill the app', Number, 200)
  .option('--seed <number>', 'fixes the keys and the moments', Number, freshSeed())
  .parse()
  .opts<{ kills: number; seed: number }>()

function report(done: number, { duel, blackjack, slots }: Record<string, number>): void {
  if (done % 10 > 0 && done < kills) return
  console.log(`${done} kills lost none of ${duel} duels, ${blackjack} blackjack rounds and ${slots} spins`)
}

const stopDisplay = await startDisplay()
const app = new App()
console.log(`Seed ${seed}. After a failure, the data stay in ${app.folder}`)
try {
  await killRepeatedly(app, { kills, seed, onKill: report })
  await app.dispose()
} finally {
  await app.quit()
  stopDisplay()
}
