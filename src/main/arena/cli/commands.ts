import { Argument, Option, type Command } from 'commander'
import { ENTRY_LIMITS, type ContestKind, type RejectedEntry } from '../../../shared/arena/contests'
import { ARENA_LIMITS } from '../../../shared/arena/types'
import { GAME_IDS, type GameId } from '../../../shared/games'
import { Refusal } from '../../../shared/platform/refusal'
import { grouped } from '../../cli/numbers'
import { seedOption, wholeNumber } from '../../cli/options'
import { UserError } from '../../cli/terminal'
import { GAMES } from '../../games'
import { escapeControls } from '../../platform/escape-controls'
import { freshSeed } from '../../platform/random'
import { startContest } from '../contest/run-contest'
import { arenaBots } from '../engine/built-in'
import { builtInEntry, isRejected, withoutPrograms, type Entry } from '../entries/entry'
import { findEntries, readFoundEntry } from '../entries/find-entries'
import { addPlayOptions, playContest, printContest, storeOf, workersOption, type PlayOptions } from './play'
import { printReplay } from './replay-text'
import { rejectionLine } from './report-text'
import { addSavedContestCommands } from './saved-commands'

interface Options extends PlayOptions {
  games?: number
  seed?: number
  fairDeals?: boolean
  save?: boolean
  replay?: number
}

function levels(game: GameId): string {
  return arenaBots(game)
    .map((spec) => spec.id)
    .join(', ')
}

/** A level's name wins over a file of the same name, which can be given as ./name. */
function levelOf(game: GameId, argument: string): Entry | null {
  const spec = GAMES[game].bots.find((spec) => spec.id === argument.toLowerCase())
  if (!spec?.tableOnly) return spec ? builtInEntry(spec.id) : null
  throw new UserError(`${spec.id} sees more than a bot may in the arena; the levels here are ${levels(game)}`)
}

function tooManyFiles(error: unknown): never {
  if (!(error instanceof Refusal && error.code === 'too-many-files')) throw error
  const { filesSearched, found } = ENTRY_LIMITS
  throw new UserError(
    `that is too much to search: the limits are ${grouped(filesSearched)} files in a folder, and ${found} bots`,
  )
}

async function entriesOf(game: GameId, args: readonly string[]): Promise<(Entry | RejectedEntry)[]> {
  const builtIn = args.map((argument) => levelOf(game, argument))
  const found = await findEntries(args.filter((_, index) => !builtIn[index])).catch(tooManyFiles)
  const entries: (Entry | RejectedEntry)[] = []
  for (const level of builtIn) {
    entries.push(...(level ? [level] : await Promise.all((found.shift() ?? []).map(readFoundEntry))))
  }
  // A mistyped argument is not an entry that failed, so nothing is played.
  const missing = entries
    .filter(isRejected)
    .find((entry) => args.includes(entry.path ?? '') && 'failure' in entry && entry.failure === 'missing')
  if (!missing) return entries
  const hint = /^[\w-]+$/.test(missing.path ?? '') ? ` (the levels are ${levels(game)})` : ''
  throw new UserError(rejectionLine(missing) + hint)
}

function checkCount(
  kind: ContestKind,
  entries: readonly (Entry | RejectedEntry)[],
  args: readonly string[],
): void {
  const readable = entries.filter((entry) => !isRejected(entry)).length
  if (kind === 'match' && entries.length > 2) {
    throw new UserError(
      `${args.map(escapeControls).join(' and ')} hold ${entries.length} bots; for more than two, use: parlour tournament`,
    )
  }
  if (readable > ARENA_LIMITS.contestants || (readable < 2 && readable === entries.length)) {
    throw new UserError(`a tournament takes from 2 to ${ARENA_LIMITS.contestants} bots, not ${readable}`)
  }
}

async function play(
  kind: ContestKind,
  game: GameId,
  args: string[],
  options: Options,
  command: Command,
): Promise<void> {
  const { arena } = GAMES[game]
  const found = await entriesOf(game, args)
  checkCount(kind, found, args)
  const entries = options.allowPrograms ? found : withoutPrograms(found)
  const settings = {
    game,
    kind,
    games: options.games ?? (kind === 'match' ? arena.defaultGames : null),
    fairDeals: options.fairDeals ?? (kind === 'tournament' && arena.fairDeals),
    seed: options.seed ?? freshSeed(),
  }
  const store = options.save ? storeOf(command) : null
  const contest = await playContest(options, (controls) => startContest(settings, entries, store, controls))
  if (!contest) return
  if (options.replay) printReplay(await contest.matchReport(0), options.replay, options)
  else await printContest(contest, options)
}

function byGame(describe: (game: GameId) => string): string {
  return GAME_IDS.map((game) => `${game}: ${describe(game)}`).join('; ')
}

function contestCommand(program: Command, name: string, defaultLength: string): Command {
  const command = program
    .command(name)
    .addArgument(new Argument('<game>', 'the game to play').choices(GAME_IDS))
    .option(
      '--games <N>',
      `games in a match (by default, ${defaultLength})`,
      wholeNumber(1, ARENA_LIMITS.games),
    )
    .addOption(seedOption())
    .addHelpText(
      'after',
      `\nA bot is a JavaScript, TypeScript, Python or Java file, an executable, or a level\n(${byGame(levels)}).`,
    )
  return addPlayOptions(command)
}

export function addArenaCommands(program: Command): void {
  contestCommand(
    program,
    'match',
    byGame((game) => grouped(GAMES[game].arena.defaultGames)),
  )
    .description('play two bots against each other, and say which is stronger')
    .argument('<A>', 'the bot that the result is counted for')
    .argument('<B>', 'its opponent')
    .option('--fair-deals', 'play each deal twice with the seats exchanged, as a blackjack tournament does')
    .addOption(
      new Option('--replay <N>', 'print game N, move by move, in place of the result')
        .argParser(wholeNumber(1, ARENA_LIMITS.games))
        .conflicts(['csv', 'log', 'times', 'leaks', 'report', 'xlsx']),
    )
    .option('--save', 'keep it among the saved contests')
    .action((game, a, b, options, command) => play('match', game, [a, b], options, command))
  contestCommand(program, 'tournament', 'until the verdict is clear or the two are level')
    .description('play every bot against every other, and print the standings')
    .argument('<bot...>', 'bots, and folders of bots')
    .addOption(workersOption())
    .option('--no-save', 'do not keep it among the saved contests')
    .action((game, bots, options, command) => play('tournament', game, bots, options, command))
  addSavedContestCommands(program)
}
