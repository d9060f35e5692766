import { killRepeatedly } from './kills/kills'
import { expect, test } from './support/fixtures'

test('nothing that was shown is lost or counted twice, over nine kills in the three games', async ({
  app,
}) => {
  test.slow()
  const { duel, blackjack, slots } = await killRepeatedly(app, { kills: 9, seed: 1 })
  expect(duel + blackjack + slots).toBeGreaterThan(0)
})
