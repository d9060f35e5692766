import fc from 'fast-check'
import { expect, test } from 'vitest'
import { freshSeed, Random } from '../../../src/main/platform/random'

const words = (random, count = 8) => Array.from({ length: count }, () => random.word())

test('the same keys give the same stream', () => {
  expect(words(new Random(7, 'deck'))).toEqual(words(new Random(7, 'deck')))
})

test('different keys give different streams, however alike they read', () => {
  const keys = [[], [1], ['1'], [2], [12], [1, 2], [2, 1], ['1,2'], [1, 'deck'], [2 ** 32 + 1], [-1]]
  const streams = keys.map((list) => String(words(new Random(...list))))
  expect(new Set(streams).size).toBe(keys.length)
})

test('draws stay within their ranges', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 2 ** 32 }), (seed, count) => {
      const random = new Random(seed)
      const drawn = random.below(count)
      expect(Number.isInteger(drawn) && drawn >= 0 && drawn < count).toBe(true)
      expect(Math.floor(random.fraction())).toBe(0)
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('every bit of a word is set half the time', () => {
  const drawn = words(new Random('bits'), 100_000)
  for (let bit = 0; bit < 32; bit++) {
    expect(drawn.filter((word) => (word >>> bit) & 1).length / drawn.length).toBeCloseTo(0.5, 2)
  }
})

test('every item is picked equally often', () => {
  const random = new Random('pick')
  const items = ['a', 'b', 'c']
  const picks = Array.from({ length: 150_000 }, () => random.pick(items))
  for (const item of items) {
    expect(picks.filter((pick) => pick === item).length / picks.length).toBeCloseTo(1 / 3, 2)
  }
})

test('the first draws of adjacent seeds are uncorrelated', () => {
  const draws = Array.from({ length: 20_000 }, (_, seed) => new Random(seed).fraction() - 0.5)
  const covariance = draws.slice(1).reduce((sum, draw, seed) => sum + draw * draws[seed], 0) / draws.length
  expect(Math.abs(covariance * 12)).toBeLessThan(4 / Math.sqrt(draws.length))
})

test('fresh seeds are whole numbers that survive being stored, and do not repeat', () => {
  const seeds = Array.from({ length: 100 }, freshSeed)
  expect(seeds.every(Number.isSafeInteger)).toBe(true)
  expect(new Set(seeds).size).toBe(seeds.length)
})
