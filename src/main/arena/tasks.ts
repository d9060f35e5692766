import type { ReportData } from '../../shared/arena/report'
import type { Fault, LoadError, MatchReport, PlayedGame, Program, Script } from '../../shared/arena/types'
import type { GameId, Leaks, Move, View } from '../../shared/games'
import type { Language } from '../../shared/languages'
import type { Result, Series } from '../../shared/table/results'
import type { Tally } from '../../shared/table/tally'
import { gameOf } from '../games'
import { readResource } from '../resources'
import { sampledGames, type SampledMatch } from './engine/leak-sample'
import { playedGame } from './engine/move-record'
import type { BotRecord } from './match/bot-recorder'
import { playMatch, type MatchSetup } from './match/play-match'
import { UserBot, type UserBotSetup } from './match/user-bot'
import { TableBot, type Answer } from './match/table-bot'
import { tryOut, type TryOut } from './match/try-out'
import { reportHtml } from './report-html'
import type { QuickJsFiles, VmFactory } from './sandbox/vm'

export type ArenaTasks = {
  check(input: { game: GameId; script: Script | Program }): Promise<LoadError | null>
  play(setup: MatchSetup, report: (score: Tally) => void): Promise<MatchReport | undefined>
  tryOut(input: Parameters<typeof tryOut>[1]): Promise<TryOut | undefined>
  findGame(input: { report: MatchReport; number: number }): PlayedGame | undefined
  leaks(input: { game: GameId; matches: SampledMatch[] }): Leaks<GameId>
  reportHtml(input: { data: ReportData; language: Language }): Promise<string>
  /** Loads the one bot that `move`, `onResult` and `record` use. */
  load(setup: UserBotSetup<GameId>): Promise<LoadError | null>
  move(input: { view: View<GameId>; game: number }): Promise<Answer<Move<GameId>>>
  onResult(input: { result: Result; series: Series }): Promise<Fault | null>
  record(): BotRecord
}

export function arenaTasks(files: QuickJsFiles): ArenaTasks {
  // A match of built-in bots never loads QuickJS.
  let loading: Promise<VmFactory> | undefined
  const createVm: VmFactory = async (options) => {
    loading ??= import('./sandbox/vm').then(({ loadQuickJs }) => loadQuickJs(files))
    return (await loading)(options)
  }
  let tableBot: TableBot<GameId>

  return {
    check({ game, script }) {
      const bot = new UserBot(createVm, { game, script, seat: 0, seed: 0 })
      return bot.start().finally(() => bot.stop())
    },
    play: (setup, report) => playMatch(createVm, setup, report),
    tryOut: (input) => tryOut(createVm, input),
    findGame: ({ report, number }) => playedGame(report, number),
    leaks: ({ game, matches }) => gameOf(game).arena.findLeaks(sampledGames(matches), readResource),
    reportHtml: ({ data, language }) => reportHtml(data, language),
    load(setup) {
      const bot = new UserBot(createVm, setup)
      tableBot = new TableBot(bot)
      return bot.start()
    },
    move: ({ view, game }) => tableBot.move(view, game),
    onResult: ({ result, series }) => tableBot.onResult(result, series),
    record: () => tableBot.record(),
  }
}
