import { basename } from 'node:path'
import { Argument, Option, type Command } from 'commander'
import {
  ARENA_LIMITS,
  isTypeScript,
  type Contestant,
  type RunResult,
  type TournamentPlan,
} from '../../shared/arena/types'
import { GAME_IDS, type GameId } from '../../shared/games'
import { jsonOption, seedOption, wholeNumber } from '../cli/options'
import { withProgress } from '../cli/progress'
import { print, UserError, write } from '../cli/terminal'
import { readUserFile } from '../cli/user-file'
import { GAMES } from '../games'
import { escapeControls } from '../platform/escape-controls'
import { freshSeed } from '../platform/random'
import { arenaBots } from './engine/built-in'
import { matchData, matchesCsv, standingsCsv, tournamentData, type ExportOptions } from './exports'
import { describeLoadError } from './problem-text'
import { describeMatch, describeTournament } from './report-text'
import { runMatch, runTournament, type ArenaControls } from './run-contest'

interface Options extends ExportOptions {
  games?: number
  seed?: number
  workers?: number
  json?: boolean
  csv?: boolean
}

function levels(game: GameId): string {
  return arenaBots(game)
    .map((spec) => spec.id)
    .join(', ')
}

/** A level's name wins over a file of the same name, which can be given as ./name. */
async function contestantOf(game: GameId, argument: string): Promise<Contestant> {
  const spec = GAMES[game].bots.find((spec) => spec.id === argument.toLowerCase())
  if (spec?.tableOnly) {
    throw new UserError(
      `${spec.id} sees more than a bot may in the arena; the levels here are ${levels(game)}`,
    )
  }
  if (spec) return { builtIn: spec.id }
  try {
    const source = await readUserFile(argument, ARENA_LIMITS.sourceBytes)
    return { name: basename(argument), source, typescript: isTypeScript(argument) }
  } catch (error) {
    const mayBeMisspeltLevel = error instanceof UserError && /^\w+$/.test(argument)
    throw mayBeMisspeltLevel ? new UserError(`${error.message} (the levels are ${levels(game)})`) : error
  }
}

async function playContest<Report>(
  game: GameId,
  args: readonly string[],
  options: Options,
  run: (plan: TournamentPlan, controls: ArenaControls) => Promise<RunResult<Report>>,
): Promise<Report> {
  const { games = GAMES[game].arena.defaultGames, seed = freshSeed(), workers } = options
  const contestants = await Promise.all(args.map((argument) => contestantOf(game, argument)))
  const contest = await withProgress('Playing', ({ signal, show }) =>
    run(
      { game, contestants, games, seed },
      { workers, stopEarly: signal, onProgress: ({ fraction }) => show(fraction) },
    ),
  )
  if (contest.ok) return contest.report
  const reasons = contest.loadFailures.map(({ contestant, error }) =>
    describeLoadError(escapeControls(args[contestant]), error),
  )
  throw new UserError([...new Set(reasons)].join('\n'))
}

async function match(game: GameId, a: string, b: string, options: Options): Promise<void> {
  const report = await playContest(
    game,
    [a, b],
    options,
    ({ contestants: [first, second], ...plan }, controls) =>
      runMatch({ ...plan, contestants: [first, second] }, controls),
  )
  if (options.csv) write(matchesCsv([report]))
  else print(options, matchData(report, options), () => describeMatch(report, options))
}

async function tournament(game: GameId, bots: string[], options: Options): Promise<void> {
  if (bots.length < 2 || bots.length > ARENA_LIMITS.contestants) {
    throw new UserError(`a tournament takes from 2 to ${ARENA_LIMITS.contestants} bots, not ${bots.length}`)
  }
  const report = await playContest(game, bots, options, runTournament)
  if (options.csv) write(standingsCsv(report))
  else print(options, tournamentData(report, options), () => describeTournament(report, options))
}

function contestCommand(program: Command, name: string): Command {
  const byGame = (describe: (game: GameId) => string): string =>
    GAME_IDS.map((game) => `${game}: ${describe(game)}`).join('; ')
  const defaults = byGame((game) => GAMES[game].arena.defaultGames.toLocaleString('en'))
  return program
    .command(name)
    .addArgument(new Argument('<game>', 'the game to play').choices(GAME_IDS))
    .option('--games <N>', `games in a match (by default, ${defaults})`, wholeNumber(1, ARENA_LIMITS.games))
    .addOption(seedOption())
    .option('--log', "add each bot's log")
    .option('--times', "add each bot's thinking times")
    .addOption(jsonOption())
    .addOption(new Option('--csv', 'print the result as CSV').conflicts(['json', 'log', 'times']))
    .addHelpText('after', `\nA bot is a JavaScript or TypeScript file, or a level\n(${byGame(levels)}).`)
}

export function addArenaCommands(program: Command): void {
  contestCommand(program, 'match')
    .description('play two bots against each other, and say which is stronger')
    .argument('<A>', 'the bot that the result is counted for')
    .argument('<B>', 'its opponent')
    .action(match)
  contestCommand(program, 'tournament')
    .description('play every bot against every other, and print the standings')
    .argument('<bot...>', 'two bots or more')
    .option('--workers <N>', 'matches played at once; one for each core by default', wholeNumber(1, 256))
    .action(tournament)
}
