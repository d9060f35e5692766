import { Option, type Command } from 'commander'
import { readWholeNumber } from '../../shared/platform/read-number'
import { machineText, type Machine } from '../../shared/slots/machine'
import { toCredits, toHundredths } from '../../shared/slots/money'
import type { Odds } from '../../shared/slots/odds'
import {
  DEFAULT_SESSIONS,
  isSampledRun,
  MAX_SESSION_SPINS,
  MAX_SESSIONS,
  type SampledRuns,
  type SessionsPlan,
} from '../../shared/slots/sessions'
import { MAX_SPINS, type Simulation, type SimulationPlan } from '../../shared/slots/simulation'
import { fileOption, jsonOption, seedOption, wholeNumber, wholeNumberHint } from '../cli/options'
import { withProgress } from '../cli/progress'
import { print, printLines, UserError, write } from '../cli/terminal'
import { writeUserFile } from '../cli/user-file'
import { toCsv } from '../platform/csv'
import { escapeControls } from '../platform/escape-controls'
import { freshSeed } from '../platform/random'
import { balance } from './engine/balance'
import { emptyHistogram } from './engine/chunk'
import { exactOdds } from './engine/odds'
import { oddsSheet } from './odds-sheet'
import { listedBet, loadMachine, parseBankroll, parseBet, parseShare, type CommonOptions } from './options'
import {
  describeBalanced,
  describeImbalances,
  describeOdds,
  describeSimulation,
  describeTail,
  simulationJson,
} from './report-text'
import { sampleRuns, sampleSessions } from './sample-sessions'
import { describeSessions, sessionsJson } from './sessions-text'
import { simulate } from './simulate'

const MAX_WORKERS = 256
const MAX_LINE_LENGTH = 100
const parseSpins = wholeNumber(1, MAX_SPINS)

function workersOption(): Option {
  return new Option('--workers <K>', 'how many threads (default: one for each core)').argParser(
    wholeNumber(1, MAX_WORKERS),
  )
}

export function addSlotsCommands(program: Command): void {
  const slots = program.command('slots').description('study the Temple of Ra slot machine')
  const command = (name: string, description: string): Command =>
    slots
      .command(name)
      .description(description)
      .option('--machine <FILE>', 'a machine file (default: Temple of Ra)')
      .addOption(jsonOption())

  command('simulate', 'play many spins and report the totals')
    .option('--spins <N>', 'how many, up to 1e10; read from standard input unless given', parseSpins)
    .option('--bet <CREDITS>', "one of the machine's bets", parseBet, 5)
    .addOption(seedOption())
    .addOption(workersOption())
    .option('--tail', 'add the largest win, how often large wins came, and the RTP by size of win')
    .action(runSimulation)

  command(
    'sessions',
    'sample how a bankroll fares: the chance of going bust or ending ahead, and how long it lasts',
  )
    .requiredOption('--bankroll <CREDITS>', 'what each session starts with', parseBankroll)
    .requiredOption('--bet <CREDITS>', "one of the machine's bets", parseBet)
    .requiredOption(
      '--spins <N>',
      'the most spins in a session, up to 1e7',
      wholeNumber(1, MAX_SESSION_SPINS),
    )
    .option('--sessions <K>', 'how many to play, up to 1e7', wholeNumber(1, MAX_SESSIONS), DEFAULT_SESSIONS)
    .addOption(seedOption())
    .addOption(workersOption())
    .action(runSessions)

  command('odds', 'calculate the exact odds at every bet')
    .option('--spins <N>', 'the length of the run whose range of RTP is shown', parseSpins, 1_000_000)
    .addOption(new Option('--csv', 'print the result as CSV').conflicts('json'))
    .addOption(
      fileOption('--xlsx', 'xlsx', /\.xlsx$/i, 'save a PAR sheet: a workbook whose formulas give these odds'),
    )
    .action(printOdds)

  command('balance', 'print the machine, as JSON, with the chest chances that give every bet one RTP')
    .option('--rtp <SHARE>', 'the target, as 0.96 or 96%', parseShare, 0.96)
    .option('--out <FILE>', 'save the machine there in place of printing it; it may be the --machine file')
    .action(runBalance)
}

async function runSimulation(
  options: CommonOptions & { spins?: number; bet: number; seed?: number; workers?: number; tail?: boolean },
): Promise<void> {
  const { machine } = await loadMachine(options)
  const bet = listedBet(machine, options.bet)
  const { spins = await askSpins(), seed = freshSeed(), workers } = options
  const totals = await simulateUntilStopped({ machine, bet, spins, seed, workers })
  if (options.json) return printLines(simulationJson(totals, spins))
  printLines(describeSimulation(totals, spins))
  if (options.tail) printLines(describeTail(totals))
}

function simulateUntilStopped(plan: SimulationPlan & { workers?: number }): Promise<Simulation> {
  let latest: Simulation = {
    spins: 0,
    seed: plan.seed,
    totalBet: '0',
    totalWin: '0',
    hitRate: 0,
    rtp: 0,
    standardError: 0,
    trace: [],
    histogram: emptyHistogram(),
    binRtps: emptyHistogram(),
    maxWin: 0,
  }
  return withProgress('Spinning', ({ signal, show }) => {
    const onProgress = (totals: Simulation): void => {
      latest = totals
      show(totals.spins / plan.spins)
    }
    return simulate(plan, { signal, onProgress }).catch((error: unknown) => {
      if (signal.aborted) return latest
      throw error
    })
  })
}

async function runSessions(
  options: CommonOptions & Omit<SessionsPlan, 'machine' | 'seed'> & { seed?: number; workers?: number },
): Promise<void> {
  const { machine } = await loadMachine(options)
  const { spins, sessions, seed = freshSeed(), workers } = options
  const bankroll = toHundredths(options.bankroll)
  const plan = { machine, bankroll, bet: listedBet(machine, options.bet), spins, sessions, seed, workers }
  const result = await withProgress('Playing sessions', ({ signal, show }) =>
    sampleSessions(plan, { signal, onProgress: (done) => show(done.sessions / sessions) }),
  )
  print(options, sessionsJson(plan, result), () => describeSessions(plan, result))
}

async function printOdds(
  options: CommonOptions & { spins: number; csv?: boolean; xlsx?: string },
): Promise<void> {
  const { spins, xlsx } = options
  const { machine } = await loadMachine(options)
  if (xlsx !== undefined) {
    const { parSheet } = await import('./par')
    writeUserFile(xlsx, await parSheet(machine))
    if (!options.json && !options.csv) return printLines(`Saved the PAR sheet as ${escapeControls(xlsx)}.`)
  }
  const odds = exactOdds(machine)
  if (options.csv) return write(toCsv(oddsSheet(odds)))
  const inCredits = odds.map((entry) => ({ ...entry, bet: toCredits(entry.bet) }))
  const sampled = options.json ? [] : await sampleShortRuns(machine, odds, spins)
  print(options, inCredits, () => describeOdds(machine.name, odds, spins, sampled))
}

/** Has an entry for each bet whose run is too short for the normal approximation, until Ctrl+C is pressed. */
function sampleShortRuns(machine: Machine, odds: readonly Odds[], spins: number): Promise<SampledRuns[]> {
  return withProgress('Sampling short runs', async ({ signal, show }) => {
    const sampled: SampledRuns[] = []
    for (const [index, entry] of odds.entries()) {
      if (signal.aborted || !isSampledRun(entry, spins)) continue
      show(index / odds.length)
      sampled[index] = await sampleRuns({ machine, bet: entry.bet, spins })
    }
    return sampled
  })
}

async function runBalance(options: CommonOptions & { rtp: number; out?: string }): Promise<void> {
  const { rtp, out } = options
  const { machine, text } = await loadMachine(options)
  const balanced = balance(machine, rtp)
  if (!balanced.ok) throw new UserError(describeImbalances(rtp, balanced.imbalances))
  if (out === undefined) return printLines(machineText(balanced.machine).trimEnd())
  const { withChestChances } = await import('../../shared/slots/machine-file')
  writeUserFile(out, withChestChances(text, balanced.machine.bets))
  print(options, { file: out, rtp }, describeBalanced)
}

/** Reads the first line of standard input. */
async function askSpins(): Promise<number> {
  if (process.stdin.isTTY) process.stderr.write('Number of spins: ')
  let text = ''
  for await (const piece of process.stdin.setEncoding('utf8')) {
    text += piece
    if (text.includes('\n') || text.length > MAX_LINE_LENGTH) break
  }
  const [line] = text.split('\n')
  if (line.trim() === '') throw new UserError('give the number of spins with --spins or on standard input')
  const spins = readWholeNumber(line, 1, MAX_SPINS)
  if (spins !== null) return spins
  const shown = escapeControls(line.trim().slice(0, MAX_LINE_LENGTH))
  throw new UserError(`the number of spins '${shown}' is invalid. ${wholeNumberHint(1, MAX_SPINS)}`)
}
