import { describe, expect, test } from 'vitest'
import { easy } from '../../../src/main/duel/engine/bots/easy'
import { hard } from '../../../src/main/duel/engine/bots/hard'
import { medium } from '../../../src/main/duel/engine/bots/medium'
import { duel } from '../../../src/main/duel/engine/rules'
import { OUTCOMES } from '../../../src/shared/table/tally'
import { playOut } from '../table/play-out'

test.each([
  ['Medium v Easy', [medium, easy], { wins: 0.459, draws: 0.082, losses: 0.459 }],
  ['Hard v Easy', [hard, easy], { wins: 0.935, draws: 0.004, losses: 0.061 }],
  ['Hard v Medium', [hard, medium], { wins: 0.601, draws: 0.063, losses: 0.336 }],
])('%s matches the published figures', (_name, bots, expected) => {
  const shares = playOut(duel, bots, 200_000)
  for (const outcome of OUTCOMES) expect(shares[outcome]).toBeCloseTo(expected[outcome], 2)
})

describe('Hard', () => {
  /** The opponent holds one card, so the guess is certain. */
  function answer({ role, hand, theirs, lead }) {
    const bot = hard.create({ seat: 0, random: { below: () => 0 } })
    return bot.move({
      hands: [hand, [theirs]],
      penalties: [20, 20 + lead],
      attacker: role === 'attack' ? 0 : 1,
    })
  }

  test.each([
    ['attacks with the lowest card that takes the lead', 'attack', 5, -1, 7],
    ['attacks with its lowest card when it leads already', 'attack', 5, 1, 1],
    ['plays its lowest card when no attack takes the lead', 'attack', 5, -6, 1],
    ['defends with the lowest card that keeps the lead', 'defend', 6, 3, 4],
    ['blocks when it cannot keep a lead', 'defend', 6, 0, 7],
    ['plays its lowest card when it cannot block', 'defend', 11, 0, 1],
  ])('%s', (_name, role, theirs, lead, card) => {
    expect(answer({ role, hand: [1, 4, 7, 10], theirs, lead })).toBe(card)
  })
})
