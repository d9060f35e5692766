import { describe, expect, it, vi } from 'vitest'
import { CARDS_DEALT, DECK } from '../../../src/main/blackjack/engine/rules'
import { duelHandlers } from '../../../src/main/duel/handlers'
import { Random } from '../../../src/main/platform/random'
import { profileFormat } from '../../../src/main/players/profile'
import { coachHandlers } from '../../../src/main/table/coach-handlers'
import { Opponents } from '../../../src/main/table/opponents'
import { Tables } from '../../../src/main/table/tables'
import { tableTasks } from '../../../src/main/table/tasks'
import { statsHooks } from '../stats/random-play'

const EASY = { kind: 'bot', id: 'easy' }
const DEAL = DECK.slice(0, CARDS_DEALT)

function openCoach() {
  const data = profileFormat('Player').fresh()
  const thread = { call: vi.fn(async (task, input) => tableTasks[task](input)) }
  const tables = new Tables(
    { data, change: (edit) => edit(data) },
    new Opponents(thread),
    statsHooks(),
    new Random(1),
  )
  const you = { kind: 'person', id: data.active }
  async function start(game, seats) {
    const { stamp } = await tables.start(game, { seats, first: 0, length: null })
    return { table: game, stamp }
  }
  const services = { tables, tableThread: thread }
  const handlers = { ...coachHandlers(services), ...duelHandlers(services) }
  const coach = {
    advise: (game, at, seat) => handlers['coach:advise']({ game, ...at, seat }),
    duelChances: (at, seat) => handlers['duel:chances']({ ...at, seat }),
    review: (game, transcript, seats = [EASY, EASY]) =>
      handlers['coach:review']({ game, transcript, seats, seat: 0 }),
  }
  return { coach, tables, thread, you, start }
}

describe('the coach at a table', () => {
  it('marks the game of the person whom it advises', async () => {
    const { coach, tables, you, start } = openCoach()
    const at = await start('duel', [you, EASY])
    expect((await coach.advise('duel', at, 0)).chances).toBeCloseTo(51.37, 2)
    expect(tables.at(at).coached).toEqual([true, false])
  })

  it('refuses the other game, a seat out of turn and unmarked chances, and marks nothing', async () => {
    const { coach, tables, you, start } = openCoach()
    const at = await start('duel', [you, EASY])
    await expect(coach.advise('blackjack', at, 0)).rejects.toThrow('illegal')
    await expect(coach.advise('duel', at, 1)).rejects.toThrow('out-of-turn')
    await expect(coach.duelChances(at, 0)).rejects.toThrow('unfinished')
    expect(tables.at(at).coached).toEqual([false, false])
  })

  it('gives the chances of two bots, but no advice', async () => {
    const { coach, start } = openCoach()
    const at = await start('duel', [EASY, EASY])
    expect(await coach.duelChances(at, 1)).toEqual([expect.closeTo(48.63, 2)])
    await expect(coach.advise('duel', at, 0)).rejects.toThrow('out-of-turn')
  })
})

describe('a review', () => {
  it.each([
    ['a card played twice', { deal: null, first: 0, moves: [3, 4, 4] }],
    ['a move of the other game', { deal: null, first: 0, moves: ['hit'] }],
    ['a short deck', { deal: [1, 2, 3], first: 0, moves: [] }],
  ])('keeps %s from the worker', async (_, transcript) => {
    const { coach, thread } = openCoach()
    await expect(coach.review('duel', transcript)).rejects.toThrow('illegal')
    await expect(coach.review('blackjack', transcript)).rejects.toThrow('illegal')
    expect(thread.call).not.toHaveBeenCalled()
  })

  it('waits for the end of a round of blackjack', async () => {
    const { coach } = openCoach()
    const round = (...moves) => coach.review('blackjack', { deal: DEAL, first: 0, moves })
    await expect(round('stand')).rejects.toThrow('unfinished')
    expect((await round('stand', 'stand')).decisions).toHaveLength(1)
  })

  it('knows the habits of a built-in bot, and not of a script with its name', async () => {
    const { coach, thread, you } = openCoach()
    const transcript = { deal: null, first: 0, moves: [] }
    await coach.review('duel', transcript, [you, EASY])
    await coach.review('duel', transcript, [you, { ...EASY, kind: 'script' }])
    expect(thread.call.mock.calls.map(([, { opponent }]) => opponent)).toEqual(['easy', null])
  })
})
