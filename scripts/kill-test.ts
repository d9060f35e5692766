// Kills the built app in play, and while it archives, migrates and imports. See docs/data.md.
import { Command, Option } from 'commander'
import { freshSeed } from '../src/main/platform/random'
import { killRepeatedly } from '../tests/e2e/kills/play'
import { killDuring, STORAGE_SCENARIOS } from '../tests/e2e/kills/storage'
import { App } from '../tests/e2e/support/app'
import { startDisplay } from '../tests/e2e/support/display'

const SCENARIOS = ['play', ...STORAGE_SCENARIOS]

const { kills, seed, during } = new Command('kill-test')
  .option('--kills <count>', 'how many times to kill the app in each scenario', Number, 250)
  .option('--seed <number>', 'fixes the keys and the moments', Number, freshSeed())
  .addOption(new Option('--during <scenario...>').choices(SCENARIOS).default(SCENARIOS))
  .parse()
  .opts<{ kills: number; seed: number; during: string[] }>()

function run(scenario: string, app: App): Promise<unknown> {
  const report = (done: number, text: string): void => {
    if (done % 10 === 0 || done === kills) console.log(`${scenario}: ${done} kills ${text}`)
  }
  if (scenario !== 'play') {
    const onKill = (done: number, midway: number) =>
      report(done, `lost and doubled nothing; ${midway} fell midway`)
    return killDuring(scenario, app, { kills, seed, onKill })
  }
  const onKill = (done: number, { duel, blackjack, slots }: Record<string, number>) =>
    report(done, `lost none of ${duel} duels, ${blackjack} blackjack rounds and ${slots} spins`)
  return killRepeatedly(app, { kills, seed, onKill })
}

const stopDisplay = await startDisplay()
try {
  for (const scenario of during) {
    const app = new App()
    console.log(`Seed ${seed}. After a failure, the data stay in ${app.folder}`)
    await run(scenario, app).finally(() => app.quit())
    await app.dispose()
  }
} finally {
  stopDisplay()
}
