import type { Fault, LoadError, MatchReport, Score, Script } from '../../../shared/arena'
import type { GameId, Move, View } from '../../../shared/games'
import type { Result, Series } from '../../../shared/results'
import type { BotRecord } from '../../arena/journal'
import { playMatch, type MatchSetup } from '../../arena/match'
import type { Engine } from '../../arena/sandbox/engine'
import { ScriptBot, type ScriptSeating } from '../../arena/script-bot'
import { TableBot, type Answer } from '../../arena/table-bot'

export type ArenaTasks = {
  check(input: { game: GameId; script: Script }): Promise<LoadError | null>
  play(setup: MatchSetup, report: (score: Score) => void): Promise<MatchReport | undefined>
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
    loading ??= import('../../arena/sandbox/engine').then(({ loadEngine }) => loadEngine(wasmPath))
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
