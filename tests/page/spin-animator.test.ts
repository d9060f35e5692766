import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { ReelsScene } from '../../src/renderer/slots/scene.svelte'
import { SpinAnimator } from '../../src/renderer/slots/spin-animator'
import { tiersReached } from '../../src/renderer/slots/tiers'
import { EVENTFUL_MACHINE, machineWith, sampleSpins } from '../unit/slots/machines'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** The scene at every pause of a spin's animation, and at its end. */
async function framesOf(spin) {
  const scene = new ReelsScene()
  const frames = []
  const note = () => {
    const { win, banner, celebrating, chest, flights, caption, lines } = scene
    frames.push({ win, banner, celebrating, chest, flights, caption, lines })
  }
  let over = false
  void new SpinAnimator(scene).play(spin).then(() => (over = true))
  for (; !over; await vi.advanceTimersToNextTimerAsync()) note()
  note()
  return frames
}

const distinct = (values) => [...new Set(values.filter(Boolean))]
const SPINS = sampleSpins(EVENTFUL_MACHINE, 40)

test('the sample has every kind of spin', () => {
  expect(distinct(SPINS.map(({ holdAndWin }) => holdAndWin?.trigger))).toHaveLength(3)
  expect(SPINS.some(({ lines, placements }) => lines[0] && placements[0])).toBe(true)
  expect(SPINS.some(({ holdAndWin }) => holdAndWin?.prizes[0])).toBe(true)
})

test('the win only rises, to what was paid, and no caption names an amount on the way', async () => {
  for (const spin of SPINS) {
    const frames = await framesOf(spin)
    const wins = frames.map(({ win }) => win)
    expect(wins).toEqual(wins.toSorted((a, b) => a - b))
    expect([wins[0], ...wins.slice(-2)]).toEqual([0, spin.win, spin.win])
    expect(frames.slice(0, -1).filter(({ caption }) => /\d\.\d\d/.test(caption))).toEqual([])
    expect(frames.at(-1).lines).toEqual(spin.lines)
    expect(frames.some(({ chest }) => chest === 'rattling')).toBe(spin.chest)
    expect(distinct(frames.map(({ banner }) => banner?.prize)).sort()).toEqual(
      distinct(spin.holdAndWin?.prizes ?? []).sort(),
    )
  }
})

test.each([
  [999, []],
  [1000, ['big']],
  [2500, ['big', 'mega']],
  [49_999, ['big', 'mega', 'epic']],
  [50_000, ['big', 'mega', 'epic', 'divine']],
])('a win of %i at a bet of 100 reaches %j', (win, names) => {
  expect(tiersReached(win, 100).map(({ name }) => name)).toEqual(names)
})

test('a big win on the lines is counted by its banner, whose tier rises with the count', async () => {
  const [spin] = sampleSpins(machineWith({ outer: { WILD: 1 }, middle: { WILD: 1 } }), 1)
  const frames = await framesOf(spin)
  const during = (name) => frames.filter(({ banner }) => banner?.tier.name === name).map(({ win }) => win)
  expect(during('big')[0]).toBeLessThan(100)
  expect([during('big').at(-1), during('mega').at(-1)]).toEqual([2500, 8000])
})

test('Hold & Win is given its own tier at once, and a prize says how many Ra take it', async () => {
  const machine = machineWith({ outer: { BONUS: 1 }, middle: { RA: 1 }, respinOuter: { GRAND: 1 } })
  const frames = await framesOf(sampleSpins(machine, 1)[0])
  expect(distinct(frames.map(({ banner }) => banner?.tier?.name))).toEqual(['divine'])
  expect(frames.find(({ banner }) => banner?.prize)).toMatchObject({
    banner: { prize: 'GRAND', times: 3 },
    caption: 'Each Ra takes the Grand prize',
  })
})

test('a win that is no more than the bet is not celebrated, even with a prize in it', async () => {
  const machine = machineWith({ outer: { BONUS: 1 }, middle: { RA: 1 }, respinOuter: { MINI: 1 } })
  const [spin] = sampleSpins(machine, 1)
  const frames = await framesOf({ ...spin, bet: spin.win })
  expect(spin.holdAndWin.prizes).toContain('MINI')
  expect(frames.filter(({ celebrating, banner }) => celebrating || banner)).toEqual([])
})

test('coins fly to a chest that stays shut, and it only answers', async () => {
  const [spin] = sampleSpins(machineWith({ outer: { BONUS: 1 } }), 1)
  const frames = await framesOf(spin)
  expect(distinct(frames.flatMap(({ flights }) => flights))).toHaveLength(6)
  expect(distinct(frames.map(({ chest }) => chest))).toEqual(['shut', 'answering'])
})

test('a prize outside Hold & Win is said not to pay', async () => {
  const [spin] = sampleSpins(machineWith({ outer: { GRAND: 1 }, middle: { MINI: 1 } }), 1)
  expect((await framesOf(spin)).at(-1).caption).toBe('No win this time. Prizes pay only in Hold & Win')
})
