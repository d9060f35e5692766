import type { Fault, LoadError, MatchReport, Script } from '../../shared/arena/types'
import type { GameId, Move, View } from '../../shared/games'
import type { Result, Series } from '../../shared/table/results'
import type { Tally } from '../../shared/table/tally'
import type { BotRecord } from './match/journal'
import { playMatch, type MatchSetup } from './match/play-match'
import { ScriptBot, type ScriptSeating } from './match/script-bot'
import { TableBot, type Answer } from './match/table-bot'
import type { Engine } from './sandbox/engine'

export type ArenaTasks = {
  check(input: { game: GameId; script: Script }): Promise<LoadError | null>
  play(setup: MatchSetup, report: (score: Tally) => void): Promise<MatchReport | undefined>
  /** Seats the one bot that the next three tasks speak to. */
  sit(seating: ScriptSeating<GameId>): Promise<LoadError | null>
  move(input: { view: View<GameId>; game: number }): Promise<Answer<Move<GameId>>>
  onResult(input: { result: Result; series: Series }): Promise<Fault | null>
  record(): BotRecord
}

export function arenaTasks(wasmPath: string): ArenaTasks {
  // A match of built-in bots never loads QuickJS.
  let loading: Promise<Engine> | undefined
  const engine: Engine = async () => {
    loading ??= import('./sandbox/engine').then(({ loadEngine }) => loadEngine(wasmPath))
    return (await loading)()
  }
  let seated: TableBot<GameId>

  return {
    check: ({ game, script }) => new ScriptBot(engine, { game, script, seat: 0, seed: 0 }).start(),
    play: (setup, report) => playMatch(engine, setup, report),
    sit(seating) {
      const bot = new ScriptBot(engine, seating)
      seated = new TableBot(bot)
      return bot.start()
    },
    move: ({ view, game }) => seated.move(view, game),
    onResult: ({ result, series }) => seated.onResult(result, series),
    record: () => seated.record(),
  }
}
