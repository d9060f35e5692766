import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { ProgramProcess } from '../../../src/main/arena/programs/program-process'
import { python } from '../../programs'
import { play } from './play'

const system = vi.hoisted(() => ({ tellsWaits: true }))
vi.mock('../../../src/main/arena/programs/run-queue', async (importOriginal) => {
  const original = await importOriginal()
  return {
    ...original,
    get CAN_READ_WAITS() {
      return original.CAN_READ_WAITS && system.tellsWaits
    },
  }
})

/** It counts processor time, so it is the same work on a busy computer. */
const WORK =
  'work = lambda ms: (end := time.process_time() + ms / 1000, any(iter(lambda: time.process_time() > end, None)))'

async function causes(parts, games) {
  const { bots } = await play('blackjack', python({ top: WORK, ...parts }), 'medium', games)
  return bots[0].faults.map((fault) => fault.cause)
}

/** A busy computer may excuse an overrun, so the match is played until one is proved. */
const expectTimeFault = (parts, games) =>
  expect.poll(() => causes(parts, games), { timeout: 100_000 }).toContain('time')

describe.each([
  ['with', true],
  ['without', false],
])("%s the system's count of waits", (_, tellsWaits) => {
  const useSystem = () => {
    system.tellsWaits = tellsWaits
    onTestFinished(() => void (system.tellsWaits = true))
  }

  test.each([
    ['works', { move: 'work(40); say("stand")' }],
    ['sleeps', { move: 'time.sleep(0.06); say("stand")' }],
  ])('a program that %s over the limit has a fault', async (_, parts) => {
    useSystem()
    await expectTimeFault(parts, 2)
  })

  test('warm-up, and a pause in every ten moves, are no fault', async () => {
    useSystem()
    expect(
      await causes({ move: 'work(30 if moves < 4 or moves % 10 == 0 else 1); say("stand")' }, 40),
    ).toEqual([])
  })
})

test('a program that has grown slow has a fault, though a fresh copy is quick', async () => {
  const move = 'time.sleep(0.04 * (moves > 10)); say("stand")'
  await expectTimeFault({ move }, 28)
})

test('long pauses add up to a fault', async () => {
  const move = 'time.sleep(0.5 * (moves % 2 == 0)); say("stand")'
  await expectTimeFault({ move }, 8)
})

test('an answer that is read late is neither charged nor taken for a hang', async () => {
  const running = await ProgramProcess.start(python({}), () => true)
  onTestFinished(() => running.stop())
  await running.ask('{"call":"start"}', { closely: false, timeoutMs: 60_000 })
  const exchange = running.ask('{"call":"result"}', { closely: true, timeoutMs: 100 })
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300)
  const { reply, least } = await exchange
  expect([reply, least < 10]).toEqual(['ok', true])
})
