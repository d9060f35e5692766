import { EventEmitter } from 'node:events'
import { beforeEach, expect, it, vi } from 'vitest'
import { CHUNK_SPINS } from '../../../src/main/slots/engine/chunked-simulation'
import { simulate } from '../../../src/main/slots/simulate'
import { tasks } from '../../../src/main/slots/tasks'
import { machineWith } from './machines'

const running = new Set()

/** Threads exist only in the build, so this fake runs their tasks here. */
class FakeWorker extends EventEmitter {
  postMessage({ id, task, input }) {
    setImmediate(
      () => running.has(this) && this.emit('message', { id, kind: 'done', value: tasks[task](input) }),
    )
  }
  terminate() {
    running.delete(this)
  }
}
const spawn = vi.hoisted(() => vi.fn())
vi.mock('../../../src/main/slots/worker?nodeWorker', () => ({ default: spawn }))
beforeEach(() => {
  spawn.mockReset().mockImplementation(() => [...running.add(new FakeWorker())].at(-1))
})

const plan = { machine: machineWith(), bet: 100, seed: 1, workers: 3 }

it('reports running totals, and ends its threads when it is cancelled', async () => {
  const controller = new AbortController()
  const onProgress = vi.fn(() => controller.abort())
  const job = simulate({ ...plan, spins: 1e10 }, { signal: controller.signal, onProgress })
  await expect(job).rejects.toMatchObject({ name: 'AbortError' })
  expect(onProgress.mock.calls).toMatchObject([
    [{ spins: CHUNK_SPINS, totalBet: `${CHUNK_SPINS}`, rtp: 5.2 }],
  ])
  expect([spawn.mock.calls.length, running.size]).toEqual([3, 0])
})

it('plays one spin on one thread', async () => {
  expect(await simulate({ ...plan, spins: 1 })).toMatchObject({
    totalWin: '5.2',
    trace: [{ spins: 1, rtp: 5.2 }],
  })
  expect(spawn).toHaveBeenCalledOnce()
})

it.each([0, 1.5, NaN, 1e10 + 1])('refuses %d spins', async (spins) => {
  await expect(simulate({ ...plan, spins })).rejects.toThrow(RangeError)
})
