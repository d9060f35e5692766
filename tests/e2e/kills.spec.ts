import { killRepeatedly, open } from './kills/play'
import { killDuring, STORAGE_SCENARIOS } from './kills/storage'
import { expect, test } from './support/fixtures'

test('nothing that was shown is lost or counted twice, over six kills in the three games', async ({
  app,
}) => {
  test.slow()
  const { duel, blackjack, slots } = await killRepeatedly(app, { kills: 6, seed: 1 })
  expect(duel + blackjack + slots).toBeGreaterThan(0)
})

for (const scenario of STORAGE_SCENARIOS) {
  test(`two kills while ${scenario} lose and double nothing`, async ({ app }) => {
    test.slow()
    await killDuring(scenario, app, { kills: 2, seed: 1 })
    await open(app)
  })
}
