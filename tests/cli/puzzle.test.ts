import { expect, test } from 'vitest'
import { winners } from '../unit/puzzles/brute-force'
import { parlour } from './parlour'

const run = (...args) => parlour(['duel', 'puzzle', ...args])

test.each([
  ['2027-01-04', [4, 10, 11], [5, 7, 11], 'attack', 4, 2, 10],
  ['2027-03-14', [0, 2, 9, 10, 11], [3, 4, 5, 8, 11], 'attack', 5, 4, 10],
  ['2028-02-29', [2, 3, 5, 8], [0, 3, 4, 8], 'defend', 12, 12, 3],
])('the puzzle of %s never changes', (date, hand, opponentHand, role, penalty, opponentPenalty, answer) => {
  const puzzle = JSON.parse(run('--date', date, '--json').stdout)
  expect(puzzle).toEqual({ hand, opponentHand, role, penalty, opponentPenalty, answer })
  const lead = opponentPenalty - penalty
  expect(winners({ mine: hand, theirs: opponentHand, lead, attacking: role === 'attack' })).toEqual([answer])
})

test('in words, it keeps the answer until it is asked for', () => {
  const { stdout } = run('--date', '2027-01-04')
  expect(stdout).toContain('You attack, and trail by 2 points. One card wins for certain.')
  expect(stdout).not.toContain('The answer is')
  expect(run('--date', '2027-01-04', '--answer').stdout).toContain('The answer is the 10.')
})

test.each(['2027-02-29', '2027-13-01', '14.03.2027', '2027-3-4', ''])('refuses the date "%s"', (date) => {
  const { status, stdout, stderr } = run('--date', date)
  expect([status, stdout]).toEqual([1, ''])
  expect(stderr).toContain('It must be a real date, written as YYYY-MM-DD')
})
