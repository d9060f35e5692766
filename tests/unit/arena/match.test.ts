import { expect, test } from 'vitest'
import { GAMES } from '../../../src/main/games'
import { replay } from '../../../src/main/table/engine/rules'
import { rankOf, suitOf } from '../../../src/shared/blackjack/types'
import { logOf, play, script } from './play'

/** Plays its lowest card, so two of these draw, and throws in the games that the conditions on `game` name. */
function faulty({ inMove = 'false', inResult = 'false', card = 'hand[0]' }) {
  return script(`let game = 1, seen = 0
    export function move({ hand, role, opponentHand }) {
      if (${inMove}) throw new Error('move')
      return ${card}
    }
    export function onResult({ outcome, score }) {
      game = score.wins + score.draws + score.losses
      console.log(outcome, score.wins, score.draws, score.losses, 'seen', ++seen)
      if (${inResult}) throw new Error('result')
      game++
    }`)
}
const faultless = faulty({})
/** Always beats the lowest card. */
const STRONG = 'role === "attack" ? hand.at(-1) : hand.find((card) => card >= opponentHand[0]) ?? hand[0]'

test('ten faults do not lose the match', async () => {
  const report = await play('duel', faulty({ inMove: 'game <= 10', card: STRONG }), faultless, 30)
  expect(report).toMatchObject({ games: 30, wins: 20, losses: 10, winner: 0, forfeited: [false, false] })
  expect(report.bots[0].faults).toHaveLength(10)
})

test('the eleventh fault loses the match at once, whatever the score', async () => {
  const report = await play('duel', faulty({ inMove: 'game > 20', card: STRONG }), faultless, 100)
  expect(report).toMatchObject({ games: 31, wins: 20, losses: 11, winner: 1, verdict: 'lost-by-forfeit' })
  expect(report.forfeited).toEqual([true, false])
  expect(report.bots[0].faults).toHaveLength(11)
})

test('a restarted bot has fresh variables, and is told of the game that it lost', async () => {
  const report = await play('duel', faulty({ inMove: 'game === 3' }), faultless, 4)
  expect(logOf(report.bots[0])).toEqual([
    'draw 0 1 0 seen 1',
    'draw 0 2 0 seen 2',
    'loss 0 2 1 seen 1',
    'draw 0 3 1 seen 2',
  ])
  expect(logOf(report.bots[1]).slice(2)).toEqual(['win 1 2 0 seen 3', 'draw 1 3 0 seen 4'])
})

test('after a fault, the points are those of that moment', async () => {
  const quits = script(`export function move({ hand }) { if (hand.length === 10) throw 0; return hand[0] }
    export const onResult = ({ points, opponentPoints }) => console.log(points, opponentPoints)`)
  const report = await play('duel', quits, 'easy', 1)
  expect(logOf(report.bots[0])).toEqual(['9 0'])
  expect(report.kept).toEqual([
    {
      number: 1,
      transcript: { deal: null, first: 0, moves: [0, 11, 10, 1] },
      result: { winner: 1, points: [9, 0] },
      faulted: [true, false],
    },
  ])
})

test('a fault in onResult turns the game into a loss', async () => {
  const report = await play('duel', faulty({ inResult: 'game === 1' }), faultless, 2)
  expect(report).toMatchObject({ wins: 0, draws: 1, losses: 1 })
  expect(logOf(report.bots[1])).toEqual(['draw 0 1 0 seen 1', 'draw 1 1 0 seen 2'])
})

test('a game in which both bots fault is a draw', async () => {
  const report = await play('duel', faulty({ inMove: 'true' }), faulty({ inResult: 'true' }), 1)
  expect(report).toMatchObject({ draws: 1, kept: [{ faulted: [true, true], result: { winner: null } }] })
})

test('nobody wins when both have their eleventh fault in one game', async () => {
  const report = await play('duel', faulty({ inResult: 'true' }), faulty({ inResult: 'true' }), 50)
  expect(report).toMatchObject({ games: 11, draws: 11, winner: null, verdict: 'both-forfeited' })
})

test('faults stop at eleven for a bot that has two in every game', async () => {
  const report = await play('duel', faulty({ inMove: 'true', inResult: 'true' }), 'easy', 50)
  expect(report.games).toBe(6)
  expect(report.bots[0].faults).toHaveLength(11)
})

test('a top level that fails in the match is a fault, not the end of it', async () => {
  const report = await play('duel', script('throw new Error("not now")'), 'easy', 2)
  expect(report).toMatchObject({ games: 2, losses: 2 })
  expect(report.bots[0].faults[0]).toMatchObject({ cause: 'threw', line: 1, detail: 'Error: not now' })
})

test('a duel bot is told the state from its own side, and not the face-down card', async () => {
  const logs = script('export function move(state) { console.log(state); return state.hand[0] }')
  const states = logOf((await play('duel', 'easy', logs, 1)).bots[1]).map((line) => JSON.parse(line))
  expect(states[2]).toEqual({
    hand: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
    opponentHand: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    role: 'defend',
    penalty: 11,
    opponentPenalty: 0,
    history: [
      { mine: 0, theirs: 11 },
      { mine: 1, theirs: 10 },
    ],
  })
})

test('a blackjack bot is told its hand and the up card, and no more', async () => {
  const logs = script('export function move(state) { console.log(state); return "stand" }')
  const { bots, kept } = await play('blackjack', logs, logs, 1)
  const [up, theirs, down] = kept[0].transcript.deal.map((card) => ({
    rank: rankOf(card),
    suit: suitOf(card),
  }))
  expect(JSON.parse(logOf(bots[0])[0])).toEqual({
    hand: [up, down],
    points: kept[0].result.points[0],
    opponentCard: theirs,
  })
})

test("a script that plays as Medium gets Medium's cards and score, however often it calls Math.random", async () => {
  const medium = script('export const move = ({ points }) => (Math.random(), points < 15 ? "hit" : "stand")')
  const [a, b] = [
    await play('blackjack', medium, 'easy', 500),
    await play('blackjack', 'medium', 'easy', 500),
  ]
  expect([a.wins, a.draws, a.kept]).toEqual([b.wins, b.draws, b.kept])
  expect(a.bots[0].thinking.requests).toBeGreaterThan(500)
  expect(b.bots[0].thinking).toBeNull()
})

test.each(['duel', 'blackjack'])('the games kept from a long %s match are few, and replay', async (game) => {
  const { rules } = GAMES[game]
  const { kept } = await play(game, 'easy', 'medium', 4000)
  expect(kept).toHaveLength(20)
  for (const { number, transcript, result } of kept) {
    const end = replay(rules, transcript)
    expect(transcript.first).toBe((number - 1) % 2)
    expect([rules.turn(end), rules.winner(end), rules.points(end)]).toEqual([
      null,
      result.winner,
      result.points,
    ])
  }
  expect(new Set(kept.map(({ transcript }) => transcript.first)).size).toBe(2)
})

test('every game with a fault is kept', async () => {
  const { kept } = await play('duel', faulty({ inMove: 'game % 20 === 0' }), 'easy', 100)
  expect(kept.filter(({ faulted }) => faulted[0]).map(({ number }) => number)).toEqual([20, 40, 60, 80, 100])
})

test('Hard beats Medium in the duel by the known margin', async () => {
  const { edge, verdict } = await play('duel', 'hard', 'medium', 20_000)
  expect(verdict).toBe('stronger')
  expect(Math.abs(edge.value - (0.601 - 0.336))).toBeLessThan(0.02)
})
