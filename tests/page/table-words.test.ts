import { expect, test } from 'vitest'
import { withLetters } from '../../src/renderer/duel/card-keys'
import { t } from '../../src/renderer/locales'

test('a hint names only the letters that the hand needs', () => {
  expect(withLetters('Press', [3, 10, 11])).toBe('Press: T is 10, E is 11')
  expect(withLetters('Press', [0, 11])).toBe('Press: E is 11')
  expect(withLetters('Press', [0, 9])).toBe('Press')
})

test('the words under a blackjack score agree with it', () => {
  expect([0, 1, 2].map(t.blackjack.roundsWon)).toEqual(['rounds won', 'round won', 'rounds won'])
})
