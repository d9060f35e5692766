import { describe, expect, test } from 'vitest'
import { duelPuzzles } from '../../../src/main/duel/engine/puzzles'
import { isObvious } from '../../../src/main/duel/engine/puzzles/difficulty'
import { duel } from '../../../src/main/duel/engine/rules'
import { valueOf } from '../../../src/main/duel/engine/solver/round-matrix'
import { Solver } from '../../../src/main/duel/engine/solver/solver'
import { Random } from '../../../src/main/platform/random'
import { readResource } from '../../../src/main/resources'
import { replay } from '../../../src/main/table/engine/rules'
import { isLegal } from '../../../src/main/table/engine/transcripts'
import { sumBy } from '../../../src/shared/platform/collections'
import { after, isWon, stateIn, winners } from './brute-force'

const sample = (difficulty, length = 60) =>
  Array.from({ length }, (_, seed) =>
    duelPuzzles.create(new Random(seed, difficulty), difficulty, readResource),
  )
const PUZZLES = [100, 1000, 1300, 1600, 3000].flatMap((difficulty) => sample(difficulty))
const stateOf = ({ transcript }) => stateIn(replay(duel, transcript))

function answer(puzzle, move, startMoves = puzzle.transcript.moves.length) {
  const { moves, verdict } = duelPuzzles.reply({ ...puzzle, startMoves, move, isRetry: false }, readResource)
  return { ...puzzle, transcript: { ...puzzle.transcript, moves }, verdict }
}

describe('a puzzle', () => {
  test('comes from a legal duel, at the turn of the player, with exactly one card that wins for certain', () => {
    for (const puzzle of PUZZLES) {
      expect(isLegal('duel', puzzle.transcript)).toBe(true)
      expect(replay(duel, puzzle.transcript).turn).toBe(puzzle.seat)
      expect(winners(stateOf(puzzle))).toHaveLength(1)
    }
  })

  test('is won by the solver too', () => {
    const solver = new Solver()
    for (const puzzle of PUZZLES) expect(valueOf(solver, stateOf(puzzle))).toBe(1)
  })

  test('has three to five cards, in attack or in defence', () => {
    const shapes = PUZZLES.map(stateOf).map(({ mine, attacking }) => `${mine.length}${attacking ? 'a' : 'd'}`)
    expect([...new Set(shapes)].sort()).toEqual(['3a', '3d', '4a', '4d', '5a', '5d'])
  })

  test('follows the difficulty that is asked for', () => {
    for (const wanted of [800, 1200, 1450, 1650]) {
      const mean = sumBy(sample(wanted), ({ difficulty }) => difficulty) / 60
      expect(Math.abs(mean - wanted)).toBeLessThan(150)
    }
  })

  test('seldom has the obvious answer, once it is past easy', () => {
    const states = [...sample(1200), ...sample(1500)].map(stateOf)
    expect(states.filter((state) => isObvious(state, winners(state)[0])).length).toBeLessThan(12)
  })
})

describe('playing it out', () => {
  test('winning cards meet the reply that leaves the fewest, and end in a win', () => {
    for (const puzzle of PUZZLES) {
      const [first] = winners(stateOf(puzzle))
      let now = puzzle
      while (!now.verdict) {
        const state = stateOf(now)
        const [card] = winners(state)
        now = answer(now, card, puzzle.transcript.moves.length)
        const fewest = Math.min(...state.theirs.map((reply) => winners(after(state, card, reply)).length))
        if (!now.verdict) expect(winners(stateOf(now))).toHaveLength(fewest)
      }
      const end = replay(duel, now.transcript)
      expect([now.verdict.solved, end.turn, duel.winner(end)]).toEqual([true, null, 0])
      expect(now.verdict.explanation.played).toBe(first)
    }
  })

  test('every wrong card is refuted by the reply that is named, and the duel is not won', () => {
    for (const puzzle of PUZZLES) {
      const state = stateOf(puzzle)
      const [right] = winners(state)
      for (const card of state.mine.filter((held) => held !== right)) {
        const { transcript, verdict } = answer(puzzle, card)
        const end = replay(duel, transcript)
        const { refutedBy } = verdict.explanation.cards.find((each) => each.card === card)
        const { attack, defence } = end.rounds.at(-state.mine.length)
        expect([verdict.solved, end.turn, isLegal('duel', transcript)]).toEqual([false, null, true])
        expect(state.attacking ? [attack, defence] : [defence, attack]).toEqual([card, refutedBy])
        expect(isWon(after(state, card, refutedBy))).toBe(false)
        expect(duel.winner(end)).not.toBe(0)
      }
    }
  })
})
