import { expect, test } from 'vitest'
import { Stopwatch } from '../../../src/main/arena/sandbox/clock'

test.each([
  ['work', { wall: 12, cpu: 12 }, 12],
  ['a wait for the processor', { wall: 500, cpu: 3 }, 3],
  ['a coarse CPU clock', { wall: 2, cpu: 16 }, 2],
])('the stopwatch counts the lesser of wall and CPU time: %s', (_name, passed, elapsed) => {
  let now = { wall: 0, cpu: 0 }
  const stopwatch = new Stopwatch({ wall: () => now.wall, cpu: () => now.cpu, cpuTick: () => 0 })
  stopwatch.start()
  now = passed
  expect([stopwatch.read().charged, stopwatch.exceeds(10)]).toEqual([elapsed, elapsed > 10])
})
