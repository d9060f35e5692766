import { describe, expect, it } from 'vitest'
import { Random } from '../../../src/main/platform/random'
import { emptyHistogram, playChunk } from '../../../src/main/slots/engine/chunk'
import { CHUNK_SPINS, ChunkedSimulation } from '../../../src/main/slots/engine/chunked-simulation'
import { Slot } from '../../../src/main/slots/engine/slot'
import { sum } from '../../../src/shared/platform/collections'
import { RANGES } from '../../../src/shared/slots/machine'
import { toExactCredits } from '../../../src/shared/slots/money'
import { MAX_SPINS, tailOf, WIN_EDGES } from '../../../src/shared/slots/simulation'
import { EVENTFUL_MACHINE } from './machines'

const slot = new Slot(EVENTFUL_MACHINE, 100)

function play(spins, order = [0]) {
  const run = new ChunkedSimulation({ bet: 100, spins, seed: 3 })
  const seen = order.map((index) => (run.add(index, playChunk(slot, run.chunk(index))), run.spins))
  return { seen, ...run.summary() }
}

describe('a run', () => {
  it.each([1, 2, 100, 5000])('of %i spins reports what those spins won', (spins) => {
    const random = new Random(3, 'slots', 0)
    const wins = Array.from({ length: spins }, () => slot.spin(random))
    const rtpAfter = (count) => sum(wins.slice(0, count)) / (100 * count)
    const squares = sum(wins.map((win) => (win / 100 - rtpAfter(spins)) ** 2))
    const edges = [0, 1, ...WIN_EDGES.map((edge) => edge * 100), Infinity]
    const result = play(spins)
    expect(result).toMatchObject({
      spins,
      totalBet: String(spins),
      totalWin: String(sum(wins) / 100),
      rtp: rtpAfter(spins),
      hitRate: wins.filter(Boolean).length / spins,
      standardError: expect.closeTo(spins > 1 ? Math.sqrt(squares / (spins - 1) / spins) : 0, 9),
      histogram: edges
        .slice(1)
        .map((end, bin) => wins.filter((win) => win >= edges[bin] && win < end).length),
      binRtps: edges
        .slice(1)
        .map((end, bin) => sum(wins.filter((win) => win >= edges[bin] && win < end)) / (100 * spins)),
      maxWin: Math.max(...wins),
    })
    expect(tailOf(result).map(({ count }) => count)).toEqual(
      [10, 100, 1000].map((bets) => wins.filter((win) => win >= 100 * bets).length),
    )
    expect(result.trace.length).toBeGreaterThanOrEqual(Math.min(spins, 200))
    expect(result.trace).toEqual(result.trace.map((point) => ({ ...point, rtp: rtpAfter(point.spins) })))
  })

  it('adds chunks up in spin order, whatever order they come in', () => {
    const spins = 2 * CHUNK_SPINS + 7
    expect(play(spins, [2, 1, 0])).toEqual({ ...play(spins, [0, 1, 2]), seen: [0, 0, spins] })
  })

  it('stays exact and small at the most spins, with the greatest wins', () => {
    // Eight lines, and ten collections by three Ra from nine cells and two covered ones, is more than can happen.
    const greatest = 100 * (8 * RANGES.pay.most * RANGES.bet.most + 10 * 3 * 11 * RANGES.prize.most) + 1
    expect(greatest * CHUNK_SPINS).toBeLessThan(Number.MAX_SAFE_INTEGER)
    const run = new ChunkedSimulation({ bet: 99_990, spins: MAX_SPINS, seed: 1 })
    for (let index = 0; index < run.chunkCount; index++) {
      const wins = run.chunk(index).checkpoints.map((checkpoint) => checkpoint * greatest + 1)
      run.add(index, { wins, squares: 0, histogram: emptyHistogram(), binWins: [], maxWin: 0 })
    }
    const { totalBet, totalWin, trace } = run.summary()
    expect([totalBet, totalWin]).toEqual(['9999000000000', '1130000000100000200'])
    expect(trace.length).toBeLessThanOrEqual(400)
    expect(trace.every((point, at) => point.spins > (trace[at - 1]?.spins ?? 0))).toBe(true)
    expect([trace[0].spins, trace.at(-1).spins]).toEqual([1, MAX_SPINS])
  })
})

it('writes totals without trailing zeros', () => {
  expect([0n, 5n, 50n, 1000n, 34_310n].map(toExactCredits)).toEqual(['0', '0.05', '0.5', '10', '343.1'])
})
