import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { playMatch } from '../../../src/main/arena/match/play-match'
import { ScriptBot } from '../../../src/main/arena/match/script-bot'
import { loadQuickJs } from '../../../src/main/arena/sandbox/vm'
import { retryWithLongerTimeout, WATCHDOG_MS } from '../../../src/main/arena/sandbox/watchdog'

/** QuickJS reads the clock once in about 10,000 steps, which really take about this long. */
const MS_PER_READ = 0.5

/** Time passes only by a bot's own steps, so the load on the computer can neither cause a fault nor hide one. */
let now = 0
const clock = { wall: () => (now += MS_PER_READ), cpu: () => now }

const createPlainVm = await loadQuickJs(
  createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm'),
  clock,
)

/** Gives bots `spendMs(ms)`, which advances the clock. A hang needs it, since it takes no steps. */
async function createVm() {
  const vm = await createPlainVm()
  const { context } = vm
  const spendMs = context.newFunction('spendMs', (ms) => void (now += context.getNumber(ms)))
  context.setProp(context.global, 'spendMs', spendMs)
  return vm
}

export const script = (source, typescript = false) => ({ name: 'bot', source, typescript })

export const fixture = (name) =>
  script(readFileSync(join(import.meta.dirname, '../../fixtures/bots', `${name}.js`), 'utf8'))

/** A string stands for a built-in bot. */
export function play(game, a, b, games, seed = 1) {
  const contestants = [a, b].map((bot) => (typeof bot === 'string' ? { builtIn: bot } : bot))
  return retryWithLongerTimeout(WATCHDOG_MS, (watchdogMs) =>
    playMatch(createVm, { game, contestants, games, seed, watchdogMs }),
  )
}

export const scriptBot = (game, script, seat = 0) => new ScriptBot(createVm, { game, script, seat, seed: 1 })

export const logOf = (bot) => bot.log.lines.map((line) => line.text)
