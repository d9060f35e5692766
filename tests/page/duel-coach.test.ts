import { describe, expect, test, vi } from 'vitest'
import { currentAdvice } from '../../src/renderer/duel/coach/current-advice'
import { describeParts, describeRound, storyOf } from '../../src/renderer/duel/review/story-text'
import { Refusal } from '../../src/shared/platform/refusal'
import { answerCalls } from './fake-main'

test('the coach is asked once for a position, never while it is off, and again after a refusal', async () => {
  const advise = vi.fn(({ stamp }) => ({ stamp }))
  answerCalls({ 'coach:advise': advise })
  const controller = { seatToAdvise: null, position: { table: 'duel', stamp: 'a' } }
  expect(currentAdvice(controller)).toBeNull()

  controller.seatToAdvise = 0
  await Promise.all([currentAdvice(controller), currentAdvice(controller)])
  expect(advise).toHaveBeenCalledTimes(1)

  controller.position.stamp = 'b'
  advise.mockImplementationOnce(() => {
    throw new Refusal('stale')
  })
  await expect(currentAdvice(controller)).rejects.toThrow(Refusal)
  expect(await currentAdvice(controller)).toEqual({ stamp: 'b' })
})

describe('the story', () => {
  const labelsFor = (you) => ({ you, occupants: [{ name: 'Ann' }, { name: 'Bob' }] })
  const review = {
    rounds: [{ before: 30, after: 80, yours: { card: 9 }, theirs: { card: 2 } }],
    turningPoint: { round: 1, kind: 'turned', loser: 'theirs', cause: 'guess', advised: 5 },
  }
  const told = ({ you, penalties = [7, 1], turn = null, conceded = null }) =>
    storyOf({ review, seat: 1, lastView: { penalties, turn }, conceded }, labelsFor(you))

  test.each([
    [{ you: 1 }, 'You won, with 1 penalty point against 7.'],
    [{ you: 0 }, 'You lost, with 7 penalty points against 1.'],
    [{ you: null }, 'Bob won, with 1 penalty point against 7.'],
    [{ you: 1, penalties: [4, 4] }, 'It was a draw, with 4 penalty points each.'],
    [{ you: 1, turn: 0, conceded: { seat: 1, reason: 'resigned' } }, 'You resigned.'],
    [{ you: null, turn: 0 }, 'The duel was not played to its end.'],
  ])('of %j opens with “%s”', (duel, result) => {
    expect(told(duel)[0]).toBe(result)
  })

  test('gives each card and the chances to the right player', () => {
    expect(told({ you: 1 }).slice(1)).toEqual([
      'The duel turned in round 1, when your chances went from 30.0% to 80.0%.',
      'That was a guess, not a mistake: Ann’s 2 was a sound card that happened to meet your 9.',
    ])
    expect(told({ you: null })[1]).toContain('when Bob’s chances went')
  })
})

test('a blunder that left the chances at 100% is explained', () => {
  const comment = { code: 'riskedWin', advised: 11, worstReply: 7 }
  expect(describeRound({ yours: { card: 6 }, theirs: { card: 10 }, comment }, null)).toBe(
    'Your 6 risked a certain win: the opponent’s 7 would have punished it, but the 10 let it off. The 11 was safe.',
  )
  expect(describeParts(null, 100, 100, 50, 0)).toBe(
    'Your play cost 50.0 percentage points and the luck of the guess added 50.0.',
  )
})

test('the parts of a change add up as they are shown, and those of no size are left out', () => {
  expect(describeParts('ann', 50.04, 40.06, 1.26, 2.04)).toBe(
    'ann’s play cost 1.3 percentage points, the opponent’s play added 2.0, and the luck of the guess took 10.6.',
  )
  expect(describeParts(null, 50, 60, 0, 0)).toBe('The luck of the guess added 10.0 percentage points.')
  expect(describeParts(null, 100, 100, 0, 0)).toBeNull()
})
