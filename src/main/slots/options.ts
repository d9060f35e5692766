// What the slots commands read from their options.
import { InvalidArgumentError } from 'commander'
import { readNumber } from '../../shared/platform/read-number'
import { DEFAULT_MACHINE } from '../../shared/slots/default-machine'
import {
  betLadder,
  isMultiple,
  machineText,
  MAX_MACHINE_BYTES,
  type Machine,
} from '../../shared/slots/machine'
import { toCredits } from '../../shared/slots/money'
import { BANKROLL_RANGE } from '../../shared/slots/sessions'
import { grouped } from '../cli/numbers'
import { UserError } from '../cli/terminal'
import { readUserFile } from '../cli/user-file'
import { describeProblems } from './report-text'

export interface CommonOptions {
  machine?: string
  json?: boolean
}

/** The bet in hundredths, if the machine lists it. */
export function listedBet(machine: Machine, credits: number): number {
  const ladder = betLadder(machine)
  const bet = ladder.find((listed) => toCredits(listed) === credits)
  if (bet !== undefined) return bet
  throw new UserError(
    `the machine has no bet of ${credits}; --bet must be one of ${ladder.map(toCredits).join(', ')}`,
  )
}

export function parseBankroll(text: string): number {
  const { least, most, step } = BANKROLL_RANGE
  const credits = readNumber(text, 'decimal')
  // Three decimals, as in 1.000, may be a thousand.
  const isClear = !/\.\d{3}\s*$/.test(text)
  if (credits !== null && isClear && credits >= least && credits <= most && isMultiple(credits, step))
    return credits
  throw new InvalidArgumentError(
    `It must be from ${least} to ${grouped(most)} credits, with two decimals at most.`,
  )
}

export function parseBet(text: string): number {
  const bet = readNumber(text, 'decimal')
  if (bet !== null && bet > 0) return bet
  throw new InvalidArgumentError('It must be a number of credits, such as 5 or 0.3.')
}

/** A bare 96 is rejected rather than read as 9,600%. */
export function parseShare(text: string): number {
  const share = readNumber(text, 'fraction')
  if (share !== null && share >= 0 && (share < 10 || text.includes('%'))) return share
  throw new InvalidArgumentError('It must be a fraction such as 0.96, or a percentage such as 96%.')
}

export async function loadMachine({
  machine: path,
}: CommonOptions): Promise<{ machine: Machine; text: string }> {
  if (path === undefined) return { machine: DEFAULT_MACHINE, text: machineText(DEFAULT_MACHINE) }
  // Loaded here so that no other command waits for the schema library.
  const { parseMachine } = await import('../../shared/slots/machine-file')
  const text = await readUserFile(path, MAX_MACHINE_BYTES)
  const checked = parseMachine(text)
  if (!checked.ok) throw new UserError(describeProblems(path, checked.problems))
  return { machine: checked.machine, text }
}
