import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { appState } from '../../src/renderer/app/app-state.svelte'
import { BlackjackScene } from '../../src/renderer/blackjack/scene.svelte'
import { DuelScene } from '../../src/renderer/duel/scene.svelte'
import { TableController } from '../../src/renderer/table/table-controller.svelte'
import { skip } from '../../src/renderer/ui/motion.svelte'
import { Refusal } from '../../src/shared/platform/refusal'
import { tableCalls } from '../../src/shared/table/calls'
import { bot, openParlour } from '../unit/table/open-tables'
import { answerCalls } from './fake-main'
import { pendingGames } from '../stored-games'

const SCENES = { duel: DuelScene, blackjack: BlackjackScene }
const pass = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds)

beforeEach(() => void vi.useFakeTimers())
afterEach(async () => {
  await pass(5000)
  vi.useRealTimers()
})

/** The page's controller, on the real tables. `rival` is a bot's id, and `watched` puts a bot in the first seat. */
async function open(game, rival, { watched = false, first = 0, length = null } = {}) {
  const { sit, send, ann, profile } = openParlour()
  const main = await sit(game, [watched ? bot('easy') : ann, bot(rival)], { first, length })
  const sent = []
  const preferences = []
  const forward = (name) => async (input) => {
    sent.push(name)
    const reply = await send(name.replace('table:', ''), input)
    if (!reply.ok) throw new Refusal(reply.refusal)
    return reply.value
  }
  answerCalls(Object.fromEntries(Object.keys(tableCalls).map((name) => [name, forward(name)])))
  answerCalls({
    'players:prefer': (changes) => preferences.push(changes) && JSON.parse(JSON.stringify(appState.players)),
  })

  const table = await main.view()
  const scene = new SCENES[game](table.view)
  const onleave = vi.fn()
  const controller = new TableController(game, table, scene, onleave)
  controller.begin(false)
  await pass(0)
  const saved = () => profile.data.players[0].tables[game]?.transcript.moves
  return { controller, scene, sent, saved, preferences, onleave, profile }
}

describe('against a bot', () => {
  test('a move is saved at once, and its score shows only after its animation', async () => {
    const { controller, scene, saved } = await open('duel', 'easy', { first: 1 })
    await pass(1000)
    controller.move(2)
    await pass(100)
    expect(saved()).toEqual([11, 2])
    expect([controller.busy, scene.view.penalties, controller.table.view.penalties]).toEqual([
      true,
      [0, 0],
      [0, 0],
    ])
    await pass(3000)
    expect([controller.seatToMove, scene.view.penalties]).toEqual([0, [9, 0]])
  })

  test('a move is not sent during an animation, or if it is illegal', async () => {
    const { controller, sent } = await open('duel', 'easy')
    controller.move(12)
    controller.move(3)
    controller.move(4)
    await pass(500)
    controller.move(5)
    await pass(5000)
    expect(sent).toEqual(['table:move', 'table:step', 'table:step'])
  })

  test("one skip ends the bot's replies too, and not the next move's animation", async () => {
    const { controller } = await open('duel', 'easy')
    controller.move(3)
    await pass(10)
    skip()
    await pass(10)
    expect(controller.seatToMove).toBe(0)
    controller.move(4)
    await pass(500)
    expect(controller.busy).toBe(true)
  })

  test('leaving the screen asks the bot for nothing more', async () => {
    const { controller, saved } = await open('duel', 'easy')
    controller.move(3)
    await pass(10)
    controller.close()
    await pass(5000)
    expect(saved()).toEqual([3])
  })

  test('a resignation waits for the animation, and so answers the latest position', async () => {
    const { controller, onleave, profile } = await open('duel', 'easy')
    controller.move(3)
    controller.leave(0)
    await pass(5000)
    expect(onleave).toHaveBeenCalledOnce()
    expect(pendingGames(profile.data)).toMatchObject([{ conceded: { seat: 0, reason: 'resigned' } }])
  })
})

describe('watching two bots', () => {
  test('they stop at a pause, which is saved, and then move a step at a time', async () => {
    const { controller, saved, preferences } = await open('duel', 'medium', { watched: true })
    await pass(700)
    controller.pause(true)
    await pass(10_000)
    expect(saved()).toHaveLength(1)
    expect(preferences).toMatchObject([{ game: 'duel', paused: true }])
    controller.step()
    await pass(10_000)
    expect(saved()).toHaveLength(2)
  })

  test('a match deals its own rounds, and stops at its result', async () => {
    const { controller, sent } = await open('blackjack', 'medium', { watched: true, length: 3 })
    await pass(120_000)
    expect(controller.table.verdict).not.toBeNull()
    expect(sent.filter((name) => name === 'table:next')).toHaveLength(2)
  })
})
