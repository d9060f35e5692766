import { Argument, type Command } from 'commander'
import { isFinished, type ContestHeading } from '../../../shared/arena/contests'
import { ARENA_LIMITS } from '../../../shared/arena/types'
import { Refusal } from '../../../shared/platform/refusal'
import { jsonOption, seedOption, wholeNumber } from '../../cli/options'
import { print, UserError } from '../../cli/terminal'
import { escapeControls } from '../../platform/escape-controls'
import type { Contest } from '../contest/contest'
import type { ContestStore } from '../contest/contest-store'
import { resumeContest, startContest } from '../contest/run-contest'
import { isRejected, withoutPrograms } from '../entries/entry'
import { addOutputOptions, addPlayOptions, playContest, printContest, storeOf, workersOption } from './play'
import type { OutputOptions, PlayOptions } from './play'
import { printReplay } from './replay-text'
import { rejectionLine } from './report-text'

const LATEST = 'last'

/** Does work on a saved contest, and says in words why it could not. */
async function withSaved<T>(
  command: Command,
  given: string,
  work: (store: ContestStore, id: string) => Promise<T>,
): Promise<T> {
  const store = storeOf(command)
  const id = given === LATEST ? (await store.list()).at(0)?.id : given
  if (id === undefined) throw new UserError('no contest is saved yet')
  try {
    return await work(store, id)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    const [name, folder] = [id, store.path].map(escapeControls)
    if (error.code === 'not-saved')
      throw new UserError(`cannot delete ${name} from ${folder}; check its permissions`)
    if (error.code === 'running')
      throw new UserError(`contest ${name} is still being played; stop it there first`)
    if (error.code === 'contest-missing')
      throw new UserError(
        `there is no saved contest ${name}, or a file of it is missing. See: parlour contests`,
      )
    throw new UserError(
      `a file of contest ${name} in ${folder} is damaged, or is from a later version of Parlour`,
    )
  }
}

function withContest(
  command: Command,
  id: string,
  work: (contest: Contest, store: ContestStore) => Promise<void>,
): Promise<void> {
  return withSaved(command, id, async (store, found) => work(await store.open(found), store))
}

function headingLine(heading: ContestHeading): string {
  const { id, date, game, kind, bots, finishedMatches, totalMatches } = heading
  const time = new Date(date).toLocaleTimeString('en-GB', { timeStyle: 'short' })
  const who =
    kind === 'match' ? bots.map(({ name }) => escapeControls(name)).join(' v ') : `${bots.length} bots`
  const state = isFinished(heading)
    ? ''
    : `, ${heading.isRunning ? 'running, with' : 'stopped after'} ${finishedMatches} of ${totalMatches} matches`
  return `${escapeControls(id)}  ${time}  ${game} ${kind}: ${who}${state}`
}

async function list(options: { json?: boolean }, command: Command): Promise<void> {
  // As the default command, it is also given any misspelt one.
  const [stray] = command.args
  if (stray !== undefined)
    throw new UserError(`unknown command '${escapeControls(stray)}'. See: parlour contests --help`)
  print(options, await storeOf(command).list(), (headings) =>
    headings.length === 0 ? 'No contest is saved yet.' : headings.map(headingLine).join('\n'),
  )
}

/** A saved contest is played whole or not at all, so its programs are not simply left out. */
function checkConsent({ plan }: Contest, { allowPrograms }: PlayOptions): void {
  const programs = allowPrograms ? [] : withoutPrograms(plan.entrants).filter(isRejected)
  if (programs.length > 0) throw new UserError(programs.map(rejectionLine).join('\n'))
}

function resume(id: string, options: PlayOptions, command: Command): Promise<void> {
  return withContest(command, id, async (contest) => {
    if (!contest.isFinished) {
      checkConsent(contest, options)
      if (!(await playContest(options, (controls) => resumeContest(contest, controls)))) return
    }
    await printContest(contest, options)
  })
}

function rerun(id: string, options: PlayOptions & { seed?: number }, command: Command): Promise<void> {
  return withContest(command, id, async (saved, store) => {
    checkConsent(saved, options)
    const { plan } = saved
    const settings = { ...plan, seed: options.seed ?? plan.seed }
    const entries = [...plan.entrants, ...plan.rejected]
    const contest = await playContest(options, (controls) => startContest(settings, entries, store, controls))
    if (contest) await printContest(contest, options)
  })
}

function replay(
  id: string,
  a: string,
  b: string,
  number: number,
  options: OutputOptions,
  command: Command,
): Promise<void> {
  return withContest(command, id, async (contest) => {
    const { names, crossTable } = contest.summary()
    const unknown = [a, b].find((name) => !names.includes(name))
    if (unknown !== undefined) {
      throw new UserError(escapeControls(`no bot is called ${unknown}; the bots are ${names.join(', ')}`))
    }
    const cell = crossTable[names.indexOf(a)][names.indexOf(b)]
    if (!cell) throw new UserError(escapeControls(`${a} and ${b} have not met`))
    printReplay(await contest.matchReport(cell.match), number, options)
  })
}

function remove(given: string, options: { json?: boolean }, command: Command): Promise<void> {
  return withSaved(command, given, async (store, id) => {
    await store.remove(id)
    print(options, { deleted: id }, () => `Deleted ${id}.`)
  })
}

export function addSavedContestCommands(program: Command): void {
  const contests = program.command('contests').description('list, open, resume and delete saved contests')
  const onOne = (name: string, description: string): Command =>
    contests.command(name).description(description).argument('<id>', `its id in the list, or "${LATEST}"`)

  contests
    .command('list', { isDefault: true })
    .description('list them, the newest first')
    .addOption(jsonOption())
    .allowExcessArguments()
    .action(list)
  addOutputOptions(onOne('show', 'print its result again')).action((id, options, command) =>
    withContest(command, id, (contest) => printContest(contest, options)),
  )
  addPlayOptions(onOne('resume', 'play the matches that it has not finished'))
    .addOption(workersOption())
    .action(resume)
  addPlayOptions(onOne('rerun', 'play its saved entries again as a new contest, with its seed or another'))
    .addOption(seedOption())
    .addOption(workersOption())
    .action(rerun)
  onOne('replay', 'print one game, move by move')
    .argument('<A>', "a bot's name in the standings")
    .argument('<B>', 'its opponent')
    .addArgument(
      new Argument('<N>', "the game's number in their match").argParser(wholeNumber(1, ARENA_LIMITS.games)),
    )
    .addOption(jsonOption())
    .action(replay)
  onOne('delete', 'delete it, with its copies of the entries').addOption(jsonOption()).action(remove)
}
