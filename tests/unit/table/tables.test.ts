import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { forgetHabits } from '../../../src/main/table/habits'
import { bot, openParlour } from './open-tables'
import { pendingGames } from '../../stored-games'

const onDisk = (folder) => readFileSync(join(folder, 'profile.json'), 'utf8')
const refusal = (code) => ({ ok: false, refusal: code })

describe('a bad request is refused and changes nothing', () => {
  test.each([
    ['a card that does not exist', 'move', { seat: 0, move: 12 }, 'malformed'],
    ['a fraction of a card', 'move', { seat: 0, move: 1.5 }, 'malformed'],
    ['an extra field', 'move', { seat: 0, move: 1, cheat: true }, 'malformed'],
    ['a call that does not exist', 'win', {}, 'malformed'],
    ['a card already played', 'move', { seat: 0, move: 5 }, 'illegal'],
    ["another game's move", 'move', { seat: 0, move: 'hit' }, 'illegal'],
    ["a move for the bot's seat", 'move', { seat: 1, move: 1 }, 'out-of-turn'],
    ["a bot's move on a person's turn", 'step', {}, 'out-of-turn'],
    ["a look at the bot's view", 'peek', { seat: 1 }, 'out-of-turn'],
    ['resigning for the bot', 'resign', { seat: 1 }, 'illegal'],
    ['an old position', 'move', { seat: 0, move: 1, stamp: 'old' }, 'stale'],
    ['a rematch in mid-game', 'next', {}, 'unfinished'],
    ['walking away unbeaten', 'leave', {}, 'unfinished'],
    ['ending a duel at its score', 'end', {}, 'illegal'],
  ])('%s', async (_name, request, input, code) => {
    const { sit, ann, folder } = openParlour()
    const table = await sit('duel', [ann, bot('easy')])
    await table.act('move', { seat: 0, move: 5 })
    await table.act('step')
    await table.act('step')

    const before = [onDisk(folder), await table.view()]
    expect(await table.attempt(request, input)).toEqual(refusal(code))
    expect([onDisk(folder), await table.view()]).toEqual(before)
  })

  test('the second of two identical requests, by a person or for a bot', async () => {
    const { sit, send, ann } = openParlour()
    const table = await sit('duel', [ann, bot('medium')])
    for (const [request, more] of [['move', { seat: 0, move: 3 }], ['step']]) {
      const input = await table.at(more)
      const replies = await Promise.all([send(request, input), send(request, input)])
      expect(replies).toMatchObject([{ ok: true }, refusal('stale')])
    }
    expect((await table.view()).view).toMatchObject({ laid: false, rounds: [{ attack: 3 }] })
  })

  test('a set-up that cannot be played', async () => {
    const { send, sit, ann } = openParlour()
    const start = (seats) => send('start', { game: 'duel', setup: { seats, first: 0, length: null } })
    expect(await start([ann, ann])).toEqual(refusal('illegal'))
    expect(await start([ann, bot('nobody')])).toEqual(refusal('missing'))
    expect(await start([ann, { kind: 'person', id: '000000000000' }])).toEqual(refusal('missing'))
    await sit('duel', [ann, bot('easy')])
    expect(await start([ann, bot('hard')])).toEqual(refusal('unfinished'))
  })
})

test("a bot's answer is dropped if the game ended while it thought", async () => {
  const { sit, send, ann } = openParlour()
  const table = await sit('duel', [ann, bot('easy')], { first: 1 })
  const at = await table.at()
  const [step] = await Promise.all([send('step', at), send('resign', { ...at, seat: 0 })])
  expect(step).toEqual(refusal('stale'))
  expect((await table.view()).ending.transcript.moves).toEqual([])
})

test('in hotseat, all that the page is sent is the same whichever card was laid', async () => {
  const { sit, ann, bob } = openParlour()
  async function afterLaying(opening, card) {
    const table = await sit('duel', [ann, bob])
    for (const move of opening) await table.act('move', { seat: (await table.view()).turn, move })
    const { turn, legalMoves } = await table.view()
    const sent = [await table.act('move', { seat: turn, move: legalMoves[card % legalMoves.length] })]
    sent.push(await table.view(), await table.act('peek', { seat: 1 - turn }))
    await table.act('resign', { seat: 0 })
    await table.act('leave')
    // Each game has a random id of its own, drawn before any card is, and each resignation adds to the lifetime score.
    return JSON.stringify(sent).replace(/"stamp":"\w+|"lifetime":{.*?}/g, '')
  }
  const cards = fc.nat(11)
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(cards, { maxLength: 4 }), cards, cards, async (played, one, another) => {
      const opening = played.flatMap((card) => [card, card])
      expect(await afterLaying(opening, one)).toBe(await afterLaying(opening, another))
    }),
    { numRuns: 15, seed: 1 },
  )
})

test('a game resumes from disk with the same face-down card', async () => {
  const first = openParlour()
  const table = await first.sit('duel', [first.ann, first.bob])
  await table.act('move', { seat: 0, move: 9 })

  const resumed = await openParlour({ folder: first.folder }).sit('duel')
  expect(await resumed.view()).toEqual(await table.view())
  const { events } = await resumed.act('move', { seat: 1, move: 2 })
  expect(events).toEqual([{ type: 'revealed', round: { attacker: 0, attack: 9, defence: 2, damage: 7 } }])
})

test('each player has tables of their own', async () => {
  const { sit, profile, ann, bob } = openParlour()
  const table = await sit('duel', [ann, bot('easy')])
  const hers = await table.view()
  profile.change((data) => (data.active = bob.id))
  expect(await table.view()).toBeNull()
  await sit('duel', [bob, bot('hard')])
  profile.change((data) => (data.active = ann.id))
  expect(await table.view()).toEqual(hers)
})

test('a rematch alternates the first attack and keeps the score, until the level changes', async () => {
  const { sit, ann } = openParlour()
  const table = await sit('duel', [ann, bot('easy')])
  expect((await table.playOut()).ending).toMatchObject({ winner: null, points: [0, 0] })
  expect(await table.act('next')).toMatchObject({ turn: 1, series: { draws: 1 } })
  await table.playOut()
  const seats = [ann, bot('hard')]
  expect(await table.act('next', { seats })).toMatchObject({ turn: 0, seats, series: { draws: 0 } })
})

test('only games that a person played for real are recorded', async () => {
  const { sit, must, profile, ann } = openParlour()
  const watched = await sit('duel', [bot('easy'), bot('hard')])
  await watched.playOut()
  await watched.act('leave')
  await (await sit('duel', [ann, bot('easy')])).act('leave')
  const transcript = { deal: null, first: 0, moves: [3, 4] }
  await must('practise', { game: 'duel', seats: [ann, bot('expert')], transcript })
  expect((await (await sit('practice')).playOut()).view.rounds).toHaveLength(12)
  expect(pendingGames(profile.data)).toEqual([])
  expect(profile.data.players[0].habits.duel).toBeUndefined()

  await (await sit('duel', [ann, bot('expert')])).playOut()
  expect(pendingGames(profile.data)).toHaveLength(1)
  expect(profile.data.players[0].habits.duel.duels).toBe(1)
})

describe('a blackjack match', () => {
  test('alternates the first move, and goes to whoever won more rounds', async () => {
    const { sit, ann } = openParlour()
    const table = await sit('blackjack', [ann, bot('medium')], { length: 5 })
    const endings = []
    for (let round = 1; round <= 5; round++) {
      if (round > 1) await table.act('next')
      const { ending, verdict } = await table.playOut()
      expect(verdict === null).toBe(round < 5)
      endings.push(ending)
    }
    const wins = [0, 1].map((seat) => endings.filter(({ winner }) => winner === seat).length)
    expect(endings.map(({ transcript }) => transcript.first)).toEqual([0, 1, 0, 1, 0])
    expect(wins[0]).not.toBe(wins[1])
    expect(await table.view()).toMatchObject({
      series: { wins },
      verdict: { winner: wins[0] > wins[1] ? 0 : 1 },
    })
  })

  test('of a set length can be left between rounds only by resigning it', async () => {
    const { sit, ann } = openParlour()
    const table = await sit('blackjack', [ann, bot('easy')], { length: 5 })
    const { series } = await table.playOut()
    expect(await table.attempt('leave')).toEqual(refusal('unfinished'))
    expect(await table.attempt('end')).toEqual(refusal('illegal'))
    expect(await table.act('resign', { seat: 0 })).toMatchObject({ series, verdict: { winner: 1 } })
  })

  test('that is open-ended ends between rounds, at its score', async () => {
    const { sit, ann } = openParlour()
    const table = await sit('blackjack', [ann, bot('easy')])
    expect(await table.attempt('end')).toEqual(refusal('illegal'))
    const { ending } = await table.playOut()
    expect((await table.act('end')).verdict).toEqual({ winner: ending.winner })
  })
})

describe('a match in which nobody has moved is left for free', () => {
  test.each([0, 1])('with seat %i to move first', async (first) => {
    const { sit, ann, profile } = openParlour({ script: { move: async () => ({ move: 'stand' }) } })
    const table = await sit('blackjack', [ann, { kind: 'script', id: 'mine.js' }], { first, length: 5 })
    if (first === 1) await table.act('step')
    expect((await table.view()).leaving).toBe('free')
    await table.act('leave')
    expect(pendingGames(profile.data)).toEqual([])
    expect(profile.data.players[0].totals.blackjack.rivalries).toEqual([])
  })

  test('and so is a rematch, but not the second round of a match', async () => {
    const { sit, ann, profile } = openParlour()
    const table = await sit('blackjack', [ann, bot('easy')], { length: 2 })
    await table.playOut()
    expect((await table.act('next')).leaving).toBe('loses')
    await table.playOut()
    const { totals } = structuredClone(profile.data.players[0])
    await table.act('next')
    await table.act('leave')
    expect(profile.data.players[0].totals).toEqual(totals)
  })
})

describe('practice', () => {
  const order = (seats, more = {}) => ({
    game: 'duel',
    seats,
    transcript: { deal: null, first: 0, moves: [] },
    ...more,
  })

  test('that is under way is replaced only on request', async () => {
    const { sit, must, send, ann } = openParlour()
    const seats = [ann, bot('easy')]
    await must('practise', order(seats))
    await must('practise', order(seats, { guided: true }))
    await (await sit('practice')).act('move', { seat: 0, move: 3 })
    expect(await send('practise', order(seats))).toEqual(refusal('unfinished'))
    expect(await must('open', { table: 'duel' })).toMatchObject({ table: null, otherGame: true })
    expect(await must('open', { table: 'blackjack' })).toMatchObject({ otherGame: false })
    expect(await must('practise', order(seats, { replace: true }))).toMatchObject({ guided: false, turn: 0 })
  })

  test('leads to a real game, but never over one that is under way', async () => {
    const { sit, must, profile, ann } = openParlour()
    const real = await sit('duel', [ann, bot('easy')])
    await real.act('move', { seat: 0, move: 3 })
    await must('practise', order([ann, bot('easy')]))
    const practice = await sit('practice')
    await practice.playOut()
    const seats = [ann, bot('medium')]
    expect(await practice.attempt('playForReal', { seats })).toEqual(refusal('unfinished'))

    await real.playOut()
    await practice.act('playForReal', { seats })
    expect(await practice.view()).toBeNull()
    await real.playOut()
    expect(pendingGames(profile.data).map(({ opponent }) => opponent.id)).toEqual(['easy', 'medium'])
  })
})

test('a bot that forgets in mid-duel learns nothing until the next', async () => {
  const { sit, profile, ann } = openParlour()
  const table = await sit('duel', [ann, bot('expert')])
  await table.act('move', { seat: 0, move: 3 })
  profile.change((data) => forgetHabits(data, data.players[0], 'duel'))
  await table.playOut()
  expect(profile.data.players[0].habits.duel).toBeUndefined()
  await table.act('next')
  await table.playOut()
  expect(profile.data.players[0].habits.duel.duels).toBe(1)
})

describe("a user's bot at the table", () => {
  const script = { kind: 'script', id: 'mine.js' }

  test('hears of a resigned game once, and cannot undo the resignation by a fault', async () => {
    const heard = []
    const onResult = async (result, series) => heard.push([result.winner, series.wins]) && { cause: 'threw' }
    const { sit, ann } = openParlour({ script: { onResult } })
    const table = await sit('blackjack', [ann, script], { length: 5 })
    expect(await table.act('resign', { seat: 0 })).toMatchObject({ verdict: { winner: 1 } })
    expect(heard).toEqual([[1, [0, 1]]])
  })

  test('is dealt no rematch once it has gone, so that the result stays', async () => {
    const { sit, ann, library } = openParlour({ realFiles: true })
    library.create('duel', 'mine.js', '')
    const table = await sit('duel', [ann, { ...script }])
    await table.act('resign', { seat: 0 })
    library.remove('duel', 'mine.js')
    expect(await table.attempt('next')).toEqual(refusal('missing'))
    expect((await table.view()).ending).not.toBeNull()
  })

  test('loses a round by a fault, and the match by the eleventh', async () => {
    const { sit, ann } = openParlour({ script: { move: async () => ({ fault: {} }) } })
    const table = await sit('blackjack', [ann, script], { length: 21 })
    for (let round = 1; round <= 10; round++) {
      const conceded = { seat: 1, reason: 'fault' }
      expect(await table.playOut()).toMatchObject({ ending: { winner: 0, conceded }, verdict: null })
      expect(await table.attempt('botLog')).toEqual(refusal('unfinished'))
      await table.act('next')
    }
    expect(await table.playOut()).toMatchObject({ series: { wins: [11, 0] }, verdict: { winner: 0 } })
  })

  test('turns its game into a loss by a fault on hearing the result', async () => {
    const move = async ({ hands }) => ({ move: hands[1].at(-1) })
    const { sit, ann, profile } = openParlour({
      script: { move, onResult: async () => ({ cause: 'threw' }) },
    })
    const table = await (await sit('duel', [ann, script])).playOut()
    expect(table).toMatchObject({ ending: { winner: 0, points: [0, 0] }, series: { wins: [1, 0], draws: 0 } })
    expect(pendingGames(profile.data)).toHaveLength(1)
  })
})
