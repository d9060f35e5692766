import { describe, expect, test } from 'vitest'
import { easy } from '../../../src/main/duel/engine/bots/easy'
import { medium } from '../../../src/main/duel/engine/bots/medium'
import { learn, NO_HABITS, predictMix } from '../../../src/main/duel/engine/habits'
import { tells } from '../../../src/main/duel/engine/tells'
import { habitsSchema } from '../../../src/shared/duel/habits-schema'
import { sum } from '../../../src/shared/platform/collections'
import { after, createBot, statesOf } from './duels'

/** What is learnt of a bot in seat 1. */
function learntFrom(spec, duels, habits = NO_HABITS) {
  const bots = [createBot(medium, 0, 1), createBot(spec, 1, 1)]
  for (let game = 0; game < duels; game++) habits = learn(habits, statesOf(bots, game % 2).at(-1).rounds, 1)
  return habits
}

const lowest = { create: ({ seat }) => ({ move: ({ hands }) => hands[seat][0] }) }

describe('habits', () => {
  test('count a choice by role, size of hand and index, and leave the old habits alone', () => {
    const before = structuredClone(NO_HABITS)
    const expected = structuredClone(NO_HABITS)
    expected.duels = expected.defence[11][3] = expected.attack[10][8] = 1
    expect(learn(NO_HABITS, after([5, 3, 9, 0]).rounds, 1)).toEqual(expected)
    expect(NO_HABITS).toEqual(before)
  })

  test('learn nothing from a duel with no rounds', () => {
    expect(learn(NO_HABITS, [], 0)).toEqual(NO_HABITS)
  })

  test('stay small, and survive being stored', () => {
    const habits = learntFrom(medium, 3000)
    const stored = JSON.stringify(habits)
    expect(stored.length).toBeLessThan(1500)
    expect(Math.max(...habits.attack.map(sum))).toBeLessThanOrEqual(500)
    expect(habitsSchema.parse(JSON.parse(stored))).toEqual(habits)
  })

  test.each([
    ['a missing row', { attack: NO_HABITS.attack.slice(1) }],
    ['rows of the wrong length', { attack: NO_HABITS.attack.toReversed() }],
    ['a negative count', { defence: NO_HABITS.defence.with(0, [-1]) }],
  ])('are refused with %s', (_name, fault) => {
    expect(habitsSchema.safeParse({ ...NO_HABITS, ...fault }).success).toBe(false)
  })

  test('predict a uniform mix at first, a habit after a few duels, and a change of habit', () => {
    for (const chance of predictMix(NO_HABITS, 'attack', 5)) expect(chance).toBeCloseTo(0.2)
    expect(predictMix(learntFrom(easy, 4), 'attack', 9)[8]).toBeGreaterThan(0.5)
    expect(predictMix(learntFrom(lowest, 1000, learntFrom(easy, 2000)), 'attack', 9)[0]).toBeGreaterThan(0.6)
  })
})

describe('tells', () => {
  test('are empty, with plain numbers, before any duel', () => {
    const { duels, roles, strongest } = tells(NO_HABITS)
    expect([duels, roles.attack.choices, strongest]).toEqual([0, 0, []])
    for (const part of roles.defence.parts) expect(part).toMatchObject({ share: 0, even: 0 })
  })

  test('name the habit of always playing the highest card', () => {
    const { duels, roles, strongest } = tells(learntFrom(easy, 10))
    expect([duels, roles.attack.choices]).toEqual([10, 55])
    expect(strongest).toHaveLength(3)
    for (const tell of strongest.slice(0, 2))
      expect(tell).toMatchObject({ part: 'highest', leaning: 'often', share: 1 })
    expect(strongest[2].leaning).toBe('seldom')
  })

  test('find nothing in random choices', () => {
    const { roles, strongest } = tells(learntFrom(medium, 600))
    expect(strongest).toEqual([])
    for (const { parts } of Object.values(roles)) {
      expect(sum(parts.map(({ even }) => even))).toBeCloseTo(1)
      expect(parts[1].even).toBeCloseTo(parts[3].even, 10)
      for (const { share, even } of parts) expect(share).toBeCloseTo(even, 1)
    }
  })
})
