import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, test, vi } from 'vitest'
import { Stopwatch } from '../../../src/main/arena/sandbox/clock'
import { collectorMs } from '../../../src/main/arena/sandbox/collector'
import { finishesWithin } from '../../../src/main/arena/sandbox/watchdog'

setFlagsFromString('--expose-gc')
const collect = runInNewContext('gc')

/** What a request is charged, when the wall clock says that it took 0.5 ms. */
function charge(work) {
  const wall = vi.spyOn(performance, 'now').mockReturnValue(0)
  const stopwatch = new Stopwatch()
  let charged
  finishesWithin(60_000, () => {
    stopwatch.start()
    work()
    wall.mockReturnValue(0.5)
    charged = stopwatch.elapsed()
  })
  wall.mockRestore()
  return charged
}

test('a collection during a request is not charged to it', () => {
  expect(charge(collect)).toBe(0)
})

test('nothing is recorded outside the watchdog', () => {
  const before = collectorMs()
  collect()
  expect(collectorMs()).toBe(before)
})
