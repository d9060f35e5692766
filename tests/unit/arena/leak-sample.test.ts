import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { sampledGames, shareOut } from '../../../src/main/arena/engine/leak-sample'
import { MoveRecorder } from '../../../src/main/arena/engine/move-record'
import { GAMES } from '../../../src/main/games'
import { sum } from '../../../src/shared/platform/collections'

function taken(lengths, sampleGames, sameDeals) {
  const matches = lengths.map((games, index) => ({ games, index }))
  const shares = shareOut(matches, sampleGames, sameDeals)
  return matches.map(({ index }) => shares.find((share) => share.index === index)?.take ?? 0)
}

describe('the sample of a bot’s games', () => {
  test('comes from the longest match when all have the same deals', () => {
    expect(taken([20, 70, 0, 50], 100, true)).toEqual([0, 70, 0, 0])
  })

  test('is otherwise spread over the opponents, and long matches make up for short ones', () => {
    expect(taken([500, 10, 0, 500], 100, false)).toEqual([45, 10, 0, 45])
  })

  test('is as large as was asked for, or else has every game', () => {
    const inputs = fc.tuple(fc.array(fc.nat(300), { maxLength: 12 }), fc.nat(1000))
    fc.assert(
      fc.property(inputs, ([lengths, sampleGames]) => {
        const takes = taken(lengths, sampleGames, false)
        expect(sum(takes)).toBe(Math.min(sampleGames, sum(lengths)))
        takes.forEach((take, index) => expect(take).toBeLessThanOrEqual(lengths[index]))
      }),
      { seed: 1 },
    )
  })

  test.each([false, true])('runs through a match, with both first movers (fair deals: %s)', (fairDeals) => {
    const recorder = new MoveRecorder(GAMES.duel.arena.answers)
    for (let game = 0; game < 48; game++) recorder.addGame([Math.floor(game / 12)])
    const match = { game: 'duel', seed: 1, fairDeals, moves: recorder.encode(), games: 48, seat: 1, take: 12 }
    const transcripts = [...sampledGames([match])].map(({ transcript }) => transcript)
    expect(transcripts).toHaveLength(12)
    expect(transcripts.filter(({ first }) => first === 0)).toHaveLength(6)
    expect(transcripts.at(-1).moves).toEqual([2])
  })
})
