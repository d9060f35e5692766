import { expect, test } from 'vitest'
import { blackjackPuzzles } from '../../../src/main/blackjack/engine/puzzles'
import { loadBank, puzzleOf } from '../../../src/main/blackjack/engine/puzzles/bank'
import { legalMovesAt } from '../../../src/main/puzzles/attempts'
import { readResource } from '../../../src/main/resources'
import { dailyPuzzle } from '../../../src/main/table/engine/daily-puzzle'

const PUZZLES = loadBank(readResource).map(puzzleOf)

test('every puzzle of the bank is a decision in a legal round', () => {
  expect(PUZZLES.filter((puzzle) => legalMovesAt('blackjack', puzzle).length === 2)).toHaveLength(4000)
})

test('they are close but not level, and only the better move solves one', () => {
  const bestMoves = PUZZLES.filter((_, index) => index % 100 === 0).map((puzzle) => {
    const [hit, stand] = ['hit', 'stand'].map(
      (move) => blackjackPuzzles.reply({ ...puzzle, move }, readResource).verdict,
    )
    const { advice } = hit.explanation
    const gain = 100 * (advice.hit.wins - advice.stand.wins) + 50 * (advice.hit.draws - advice.stand.draws)
    expect(Math.abs(gain)).toBeGreaterThan(1)
    expect(Math.abs(gain)).toBeLessThanOrEqual(8)
    expect([hit.solved, stand.solved]).toEqual([gain > 0, gain < 0])
    return advice.best
  })
  expect(new Set(bestMoves).size).toBe(2)
})

test('the daily puzzle of a date never changes', () => {
  const { transcript } = dailyPuzzle(blackjackPuzzles, '2027-03-14', readResource)
  expect([transcript.deal.slice(0, 4), transcript.moves]).toEqual([[43, 31, 2, 11], ['hit']])
})

test('the chart hits a hard 11 and stands on a hard 20, against every card', () => {
  const chart = blackjackPuzzles.chart(readResource)
  const shares = (total) =>
    chart
      .find(({ points, soft }) => points === total && !soft)
      .cells.map((cell) => cell.hardHitShare.toFixed(1))
  expect([shares(11), shares(20)]).toEqual([Array(10).fill('1.0'), Array(10).fill('0.0')])
})
