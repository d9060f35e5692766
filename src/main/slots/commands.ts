import { InvalidArgumentError, Option, type Command } from 'commander'
import { readNumber, readWholeNumber } from '../../shared/platform/read-number'
import { DEFAULT_MACHINE } from '../../shared/slots/default-machine'
import { betLadder, machineText, MAX_MACHINE_BYTES, type Machine } from '../../shared/slots/machine'
import { toCredits } from '../../shared/slots/money'
import { MAX_SPINS, type SimulationPlan } from '../../shared/slots/simulation'
import { jsonOption, seedOption, wholeNumber, wholeNumberHint } from '../cli/options'
import { withProgress } from '../cli/progress'
import { print, printLines, UserError, write } from '../cli/terminal'
import { readUserFile, writeUserFile } from '../cli/user-file'
import { toCsv } from '../platform/csv'
import { escapeControls } from '../platform/escape-controls'
import { freshSeed } from '../platform/random'
import { balance } from './engine/balance'
import { exactOdds } from './engine/odds'
import { oddsSheet } from './odds-sheet'
import {
  describeBalanced,
  describeImbalances,
  describeOdds,
  describeProblems,
  describeSimulation,
  simulationJson,
  type SimulationTotals,
} from './report-text'
import { simulate } from './simulate'

const MAX_WORKERS = 256
const MAX_LINE_LENGTH = 100
const parseSpins = wholeNumber(1, MAX_SPINS)

interface CommonOptions {
  machine?: string
  json?: boolean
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
    .option('--workers <K>', 'how many threads (default: one for each core)', wholeNumber(1, MAX_WORKERS))
    .action(runSimulation)

  command('odds', 'calculate the exact odds at every bet')
    .option('--spins <N>', 'the length of the run whose range of RTP is shown', parseSpins, 1_000_000)
    .addOption(new Option('--csv', 'print the result as CSV').conflicts('json'))
    .action(printOdds)

  command('balance', 'print the machine, as JSON, with the chest chances that give every bet one RTP')
    .option('--rtp <SHARE>', 'the target, as 0.96 or 96%', parseShare, 0.96)
    .option('--out <FILE>', 'save the machine there in place of printing it; it may be the --machine file')
    .action(runBalance)
}

async function runSimulation(
  options: CommonOptions & { spins?: number; bet: number; seed?: number; workers?: number },
): Promise<void> {
  const { machine } = await loadMachine(options)
  const ladder = betLadder(machine)
  const bet = ladder.find((listed) => toCredits(listed) === options.bet)
  if (bet === undefined) {
    const bets = ladder.map(toCredits).join(', ')
    throw new UserError(`the machine has no bet of ${options.bet}; --bet must be one of ${bets}`)
  }
  const { spins = await askSpins(), seed = freshSeed(), workers } = options
  const totals = await simulateUntilStopped({ machine, bet, spins, seed, workers })
  printLines(options.json ? simulationJson(totals, spins) : describeSimulation(totals, spins))
}

function simulateUntilStopped(plan: SimulationPlan & { workers?: number }): Promise<SimulationTotals> {
  const { seed } = plan
  let latest: SimulationTotals = {
    spins: 0,
    seed,
    totalBet: '0',
    totalWin: '0',
    hitRate: 0,
    rtp: 0,
    standardError: 0,
  }
  return withProgress('Spinning', ({ signal, show }) => {
    const onProgress = (totals: SimulationTotals): void => {
      latest = totals
      show(totals.spins / plan.spins)
    }
    return simulate(plan, { signal, onProgress }).catch((error: unknown) => {
      if (signal.aborted) return latest
      throw error
    })
  })
}

async function printOdds(options: CommonOptions & { spins: number; csv?: boolean }): Promise<void> {
  const { machine } = await loadMachine(options)
  const odds = exactOdds(machine)
  if (options.csv) return write(toCsv(oddsSheet(odds)))
  const inCredits = odds.map((entry) => ({ ...entry, bet: toCredits(entry.bet) }))
  print(options, inCredits, () => describeOdds(machine.name, odds, options.spins))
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

async function loadMachine({ machine: path }: CommonOptions): Promise<{ machine: Machine; text: string }> {
  if (path === undefined) return { machine: DEFAULT_MACHINE, text: machineText(DEFAULT_MACHINE) }
  // Loaded here so that no other command waits for the schema library.
  const { parseMachine } = await import('../../shared/slots/machine-file')
  const text = await readUserFile(path, MAX_MACHINE_BYTES)
  const checked = parseMachine(text)
  if (!checked.ok) throw new UserError(describeProblems(path, checked.problems))
  return { machine: checked.machine, text }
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

function parseBet(text: string): number {
  const bet = readNumber(text, 'decimal')
  if (bet !== null && bet > 0) return bet
  throw new InvalidArgumentError('It must be a number of credits, such as 5 or 0.3.')
}

/** A bare 96 is rejected rather than read as 9,600%. */
function parseShare(text: string): number {
  const share = readNumber(text, 'fraction')
  if (share !== null && share >= 0 && (share < 10 || text.includes('%'))) return share
  throw new InvalidArgumentError('It must be a fraction such as 0.96, or a percentage such as 96%.')
}
