import { afterEach, describe, expect, test, vi } from 'vitest'
import { routerOf } from '../../../src/main/platform/router'
import { puzzlesHandlers } from '../../../src/main/puzzles/handlers'
import { ratingAfter } from '../../../src/main/puzzles/rating'
import { streakOn, withDay } from '../../../src/main/puzzles/streak'
import { reset } from '../../../src/main/stats/reset'
import { encodeExport, readExport } from '../../../src/main/transfer/export-file'
import { puzzlesCalls } from '../../../src/shared/puzzles/calls'
import { addDays } from '../../../src/shared/platform/dates'
import { thread } from '../stats/random-play'
import { bot, openParlour } from '../table/open-tables'
import { stateIn, winners } from './brute-force'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
})

function openPuzzles(folder?) {
  const parlour = openParlour({ folder })
  const route = routerOf(puzzlesCalls, puzzlesHandlers({ ...parlour, tableThread: thread }))
  const send = (name, input) => route(`puzzles:${name}`, { game: 'duel', ...input })
  async function ask(name, input = {}) {
    const reply = await send(name, input)
    expect(reply.refusal).toBeUndefined()
    return reply.value
  }
  const at = ({ puzzle: { kind, stamp } }) => ({ kind, stamp })
  const open = (kind) => ask('open', { kind })
  const right = (state) => winners(stateIn(state.puzzle.view))[0]
  const move = (state, card = right(state)) => ask('move', { ...at(state), move: card })
  async function solve(state) {
    while (!state.puzzle.verdict) state = await move(state)
    return state
  }
  const miss = (state) =>
    move(
      state,
      state.puzzle.view.hands[0].find((card) => card !== right(state)),
    )
  async function solveDaily(time) {
    vi.setSystemTime(time)
    return (await solve(await open('daily'))).standing
  }
  return { ...parlour, send, ask, at, open, right, move, solve, miss, solveDaily }
}

describe('the streak', () => {
  test.each([
    ['midnight', '2027-01-05T23:59:59+01:00', '2027-01-06T00:00:01+01:00', 2],
    ['the start of summer time', '2027-03-28T00:10:00+01:00', '2027-03-29T00:10:00+02:00', 2],
    ['its end', '2027-10-30T00:10:00+02:00', '2027-10-31T23:50:00+01:00', 2],
    ['a missed day', '2027-01-05T23:59:00+01:00', '2027-01-07T00:01:00+01:00', 1],
  ])('over %s', async (_, first, second, streak) => {
    vi.stubEnv('TZ', 'Europe/Berlin')
    const { solveDaily } = openPuzzles()
    await solveDaily(first)
    expect(await solveDaily(second)).toMatchObject({ streak, bestStreak: streak, today: second.slice(0, 10) })
  })

  test('survives a clock set back, which reopens no day', async () => {
    const { solveDaily, open, miss } = openPuzzles()
    for (const day of [5, 6, 7]) await solveDaily(new Date(2027, 0, day, 12))
    vi.setSystemTime(new Date(2027, 0, 6, 12))
    expect(await miss(await open('daily'))).toMatchObject({
      puzzle: { firstTry: false },
      standing: { streak: 3 },
    })
    vi.setSystemTime(new Date(2020, 0, 1, 12))
    expect((await open('daily')).standing.streak).toBe(3)
    await miss(await open('daily'))
    await solveDaily(new Date(2031, 0, 1, 12))
    expect((await solveDaily(new Date(2027, 0, 8, 12))).streak).toBe(4)
  })

  test('counts a puzzle that was begun before midnight for its own day', async () => {
    const { open, move, solve, solveDaily } = openPuzzles()
    vi.setSystemTime(new Date(2027, 0, 5, 23, 59))
    await move(await open('daily'))
    vi.setSystemTime(new Date(2027, 0, 6, 0, 1))
    expect((await solve(await open('daily'))).puzzle.date).toBe('2027-01-05')
    expect((await solveDaily(new Date(2027, 0, 6, 0, 2))).streak).toBe(2)
  })

  test('ends with a miss, and a replay does not mend it', async () => {
    const { solveDaily, open, miss, solve, ask, at } = openPuzzles()
    await solveDaily(new Date(2027, 0, 5, 12))
    vi.setSystemTime(new Date(2027, 0, 6, 12))
    const again = await ask('restart', at(await miss(await open('daily'))))
    expect((await solve(again)).standing).toMatchObject({ streak: 0, bestStreak: 1 })
  })

  test('outgrows the days that are kept', () => {
    let days = []
    for (let day = 0; day < 365; day++) days = withDay(days, addDays('2027-01-01', day), true)
    expect([days.length, streakOn(days, '2028-01-01'), streakOn(days, '2028-01-02')]).toEqual([100, 365, 0])
  })
})

describe('rated puzzles', () => {
  test('get harder as they are solved', async () => {
    const { open, solve, ask, at } = openPuzzles()
    let state = await open('rated')
    for (let count = 0; count < 60; count++) state = await ask('next', at(await solve(state)))
    expect(state.standing).toMatchObject({ tried: 60, solved: 60 })
    expect(state.standing.rating).toBeGreaterThan(1500)
    expect(state.puzzle.difficulty).toBeGreaterThanOrEqual(1100)
  })

  test('a guess between two moves gains nothing on average, however hard the puzzle', () => {
    const [up, down] = [true, false].map((solved) =>
      ratingAfter({ rating: 1000, tried: 50 }, { difficulty: 2500, choices: 2, solved }),
    )
    expect([up, down]).toEqual([1016, 984])
  })

  test('cannot be skipped, restarted or answered twice', async () => {
    const { open, send, at, right } = openPuzzles()
    const state = await open('rated')
    for (const name of ['next', 'restart']) expect((await send(name, at(state))).refusal).toBe('unfinished')
    expect((await send('move', { ...at(state), move: 'hit' })).refusal).toBe('illegal')
    const replies = await Promise.all([0, 1].map(() => send('move', { ...at(state), move: right(state) })))
    expect(replies.map(({ refusal }) => refusal)).toEqual([undefined, 'stale'])
  })

  test('a move that is being judged when the player changes goes to nobody', async () => {
    const { open, send, at, right, profile, bob } = openPuzzles()
    const state = await open('rated')
    const reply = send('move', { ...at(state), move: right(state) })
    profile.change((data) => (data.active = bob.id))
    expect((await reply).refusal).toBe('stale')
  })

  test.each(['duel', 'blackjack'])(
    'the page is told nothing of a %s answer, or of a hidden card',
    async (game) => {
      const { ask } = openPuzzles()
      const { puzzle } = JSON.parse(JSON.stringify(await ask('open', { game, kind: 'rated' })))
      const { view, seat, ...rest } = puzzle
      expect(Object.keys(rest).sort()).toEqual(['begun', 'difficulty', 'firstTry', 'kind', 'stamp'])
      expect(game === 'duel' ? view.attack : view.hands[1 - seat][1]).toBeNull()
    },
  )
})

describe('what is stored', () => {
  test('goes through an export, and a reset of the game clears it', async () => {
    const { open, miss, profile, ask } = openPuzzles()
    await miss(await open('rated'))
    const blackjack = await ask('open', { game: 'blackjack', kind: 'rated' })
    const { exported } = readExport(encodeExport({ data: profile.data, bots: [] }), 'en')
    expect(exported.data.players[0].puzzles).toEqual(profile.data.players[0].puzzles)
    expect(exported.data.players[0].puzzles.duel.rating).toBeLessThan(1000)
    profile.change((data) => reset(data, 'duel'))
    expect((await open('rated')).standing).toMatchObject({ rating: 1000, tried: 0 })
    expect(await ask('open', { game: 'blackjack', kind: 'rated' })).toEqual(blackjack)
  })

  test('a puzzle that breaks the rules is replaced', async () => {
    const { open, profile, solve } = openPuzzles()
    await open('rated')
    profile.change(({ players }) => players[0].puzzles.duel.attempts.rated.transcript.moves.fill(3))
    expect((await solve(await open('rated'))).puzzle.verdict.solved).toBe(true)
  })
})

describe('trying again', () => {
  async function afterPoorDuels() {
    const puzzles = openPuzzles()
    // The person always plays their highest card, and attacks first in one duel of the two.
    for (const first of [0, 1]) {
      const table = await puzzles.sit('duel', [puzzles.ann, bot('medium')], { first })
      await table.playOut()
      await table.act('leave')
    }
    const mistakes = await puzzles.ask('mistakes')
    const retry = ({ transcript, seat, move }) => puzzles.ask('retry', { transcript, seat, move })
    return { ...puzzles, mistakes, retry }
  }

  test('the same card costs what the review said, and a sound one takes the mistake off the list', async () => {
    const { mistakes, retry, move, ask } = await afterPoorDuels()
    expect(mistakes.length).toBeGreaterThan(1)
    for (const mistake of mistakes) {
      const { solved, explanation } = (await move(await retry(mistake), mistake.move)).puzzle.verdict
      expect(solved).toBe(false)
      expect(explanation.cards.find(({ card }) => card === mistake.move).cost).toBeCloseTo(mistake.cost, 0)
      expect(await ask('mistakes')).toContainEqual(mistake)
      const best = explanation.cards.find(({ share }) => share > 0).card
      expect((await move(await retry(mistake), best)).puzzle.verdict.solved).toBe(true)
      expect(await ask('mistakes')).not.toContainEqual(mistake)
    }
  })

  test('another player has none of them', async () => {
    const { profile, bob, ask } = await afterPoorDuels()
    profile.change((data) => (data.active = bob.id))
    expect(await ask('mistakes')).toEqual([])
  })

  test('a position that is not the player’s to move is refused', async () => {
    const transcript = { deal: null, first: 1, moves: [] }
    expect((await openPuzzles().send('retry', { transcript, seat: 0, move: 3 })).refusal).toBe('illegal')
  })
})
