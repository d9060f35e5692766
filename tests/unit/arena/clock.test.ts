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

test('a wait for a core while the CPU clock is read takes nothing off the charge', () => {
  let cpu = 0
  let waited = 0
  const stopwatch = new Stopwatch({
    wall: () => cpu + waited,
    cpu: () => ((waited += 8), cpu),
    cpuTick: () => 0,
  })
  stopwatch.start()
  cpu += 15
  expect(stopwatch.read().charged).toBe(15)
})

test('a pause that a coarse clock misses does not prove an overrun', () => {
  let cpu = 15
  let waited = 0
  const clock = { wall: () => cpu + waited, cpu: () => Math.floor(cpu / 15.6) * 15.6, cpuTick: () => 15.6 }
  const stopwatch = new Stopwatch(clock)
  stopwatch.start()
  cpu += 1
  stopwatch.pauseFor(() => (cpu += 15))
  cpu += 1
  waited += 40
  expect(stopwatch.exceeds(10)).toBe(false)
})

test('the stopwatch leaves out a pause, and one that is cut off proves no overrun', () => {
  let now = 0
  const stopwatch = new Stopwatch({ wall: () => now, cpu: () => now, cpuTick: () => 0 })
  stopwatch.start()
  now += 2
  stopwatch.pauseFor(() => (now += 50))
  now += 9
  expect(stopwatch.read().charged).toBe(11)
  const cutOff = () => {
    now += 50
    throw new Error('Cut off')
  }
  expect(() => stopwatch.pauseFor(cutOff)).toThrow('Cut off')
  expect(stopwatch.exceeds(10)).toBe(false)
})
