import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { playMatch } from '../../../src/main/arena/match/play-match'
import { tryOut } from '../../../src/main/arena/match/try-out'
import { UserBot } from '../../../src/main/arena/match/user-bot'
import { loadQuickJs } from '../../../src/main/arena/sandbox/vm'
import { retryWithLongerTimeout, WATCHDOG_MS } from '../../../src/main/arena/sandbox/watchdog'

/** QuickJS reads the clock once in about 10,000 steps, which really take about this long. */
const MS_PER_READ = 0.5

/** Time passes only by a bot's own steps, so the load on the computer can neither cause a fault nor hide one. */
let now = 0
let waited = 0
const FINE_CLOCK = { tick: 0, read: (ms) => ms }
let cpuClock = FINE_CLOCK
const clock = {
  wall: () => (now += MS_PER_READ),
  cpu: () => cpuClock.read(now - waited),
  cpuTick: () => cpuClock.tick,
}

/** Has the CPU clock move only in steps of `tick` ms, until the test ends. */
export function useCoarseClock(tick) {
  cpuClock = { tick, read: (ms) => Math.floor(ms / tick) * tick }
  onTestFinished(() => void (cpuClock = FINE_CLOCK))
}

const resolve = (file) => createRequire(import.meta.url).resolve(`quickjs-wasi/${file}`)
const createPlainVm = await loadQuickJs(
  {
    wasm: resolve('quickjs.wasm'),
    extensions: Object.fromEntries(
      ['encoding', 'structured-clone'].map((name) => [name, resolve(`${name}.so`)]),
    ),
  },
  clock,
)

/** What the computer does to a bot. A test may replace these, for as long as it runs. */
const QUIET = { stall: () => 0, wait: () => 0 }
let computer = QUIET

/** `stall` gives the ms that pass as CPU time at a bot's `spendMs`, and `wait` those that pass only on the wall clock. */
export function useComputer(changes) {
  computer = { ...QUIET, ...changes }
  onTestFinished(() => void (computer = QUIET))
}

/** Gives bots `spendMs(ms)`, which advances the clock. A hang needs it, since it takes no steps. */
async function createVm(options) {
  const vm = await createPlainVm(options)
  const { quickJs } = vm
  function spendMs(ms) {
    const wait = computer.wait()
    now += ms.toNumber() + computer.stall() + wait
    waited += wait
    return quickJs.undefined
  }
  if (options.snapshot) quickJs.registerHostCallback('spendMs', spendMs)
  else quickJs.global.setProp('spendMs', quickJs.newFunction('spendMs', spendMs))
  return vm
}

export const script = (source, typescript = false) => ({ name: 'bot', source, typescript })

export const fixture = (name) =>
  script(readFileSync(join(import.meta.dirname, '../../fixtures/bots', `${name}.js`), 'utf8'))

/** A string stands for a built-in bot. */
export function play(game, a, b, games, seed = 1, fairDeals = false) {
  const contestants = [a, b].map((bot) => (typeof bot === 'string' ? { builtIn: bot } : bot))
  return retryWithLongerTimeout(WATCHDOG_MS, (watchdogMs) =>
    playMatch(createVm, { game, contestants, games, seed, fairDeals, watchdogMs }),
  )
}

export const tryOutOf = (game, contestant) =>
  retryWithLongerTimeout(WATCHDOG_MS, (watchdogMs) => tryOut(createVm, { game, contestant, watchdogMs }))

export const scriptBot = (game, script, seat = 0) => new UserBot(createVm, { game, script, seat, seed: 1 })

export const logOf = (bot) => bot.log.lines.map((line) => line.text)
