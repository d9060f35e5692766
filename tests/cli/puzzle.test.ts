import { expect, test } from 'vitest'
import { winners } from '../unit/puzzles/brute-force'
import { parlour } from './parlour'

const run = (...args) => parlour(['duel', 'puzzle', ...args])

test.each([
  ['2027-01-04', [0, 1, 11], [0, 8, 9], 'attack', 6, 6, 1],
  ['2027-03-14', [2, 3, 4, 11], [1, 5, 9, 10], 'attack', 4, 9, 3],
  ['2028-02-29', [3, 6, 7], [0, 5, 10], 'defend', 4, 8, 6],
  ['2027-01-06', [0, 6, 8, 10], [3, 6, 8, 9], 'attack', 5, 6, 0],
])('the puzzle of %s never changes', (date, hand, opponentHand, role, penalty, opponentPenalty, answer) => {
  const puzzle = JSON.parse(run('--date', date, '--json').stdout)
  expect(puzzle).toEqual({ hand, opponentHand, role, penalty, opponentPenalty, answer })
  const lead = opponentPenalty - penalty
  expect(winners({ mine: hand, theirs: opponentHand, lead, attacking: role === 'attack' })).toEqual([answer])
})

test('in words, it keeps the answer until it is asked for', () => {
  const { stdout } = run('--date', '2027-01-04')
  expect(stdout).toContain('You attack, and the score is level. One card wins for certain.')
  expect(stdout).not.toContain('The answer is')
  expect(run('--date', '2027-01-04', '--answer').stdout).toContain('The answer is the 1.')
})

test.each(['2027-02-29', '2027-13-01', '14.03.2027', '2027-3-4', ''])('refuses the date "%s"', (date) => {
  const { status, stdout, stderr } = run('--date', date)
  expect([status, stdout]).toEqual([1, ''])
  expect(stderr).toContain('It must be a real date, written as YYYY-MM-DD')
})
