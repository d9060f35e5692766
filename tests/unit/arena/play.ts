import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { playMatch } from '../../../src/main/arena/match/play-match'
import { ScriptBot } from '../../../src/main/arena/match/script-bot'
import { loadEngine } from '../../../src/main/arena/sandbox/engine'
import { PATIENCE_MS, patiently } from '../../../src/main/arena/sandbox/watchdog'

const engine = await loadEngine(
  createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm'),
)

export const script = (source, typescript = false) => ({ name: 'bot', source, typescript })

export const fixture = (name) =>
  script(readFileSync(join(import.meta.dirname, '../../fixtures/bots', `${name}.js`), 'utf8'))

/** A string stands for a built-in bot. */
export function play(game, a, b, games, seed = 1) {
  const contestants = [a, b].map((bot) => (typeof bot === 'string' ? { builtIn: bot } : bot))
  return patiently(PATIENCE_MS, (patienceMs) =>
    playMatch(engine, { game, contestants, games, seed, patienceMs }),
  )
}

export const scriptBot = (game, script, seat = 0) => new ScriptBot(engine, { game, script, seat, seed: 1 })

export const logOf = (bot) => bot.log.lines.map((line) => line.text)
