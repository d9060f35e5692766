import type { Column, Face, LineSymbol, Prize } from './faces'
import { toHundredths } from './money'

export const MODES = ['base', 'holdAndWin'] as const
type Mode = (typeof MODES)[number]

/** Relative weights. A missing face weighs 0. */
export type Weights = Partial<Record<Face, number>>

/** A machine as its file has it, with amounts in credits. */
export interface Machine extends Record<Mode, Record<Column, Weights>> {
  name: string
  /** In bets. */
  pays: Record<LineSymbol, number>
  prizes: Record<Prize, number>
  /** What a coin may be worth. */
  bonusValues: { value: number; weight: number }[]
  bets: { bet: number; chestChance: number }[]
}

export const MAX_MACHINE_BYTES = 2 ** 20

export interface Range {
  least: number
  most: number
  step?: number
}

/** Allows for the rounding of decimal fractions. */
export function isMultiple(value: number, step: number): boolean {
  const steps = value / step
  return Math.abs(steps - Math.round(steps)) < Math.max(1e-6, 2 * Number.EPSILON * steps)
}

/** No game can win more than 1.1 × 10¹⁰ hundredths, so a chunk of a simulation adds up exactly in a number. */
export const RANGES = {
  pay: { least: 0, most: 10_000, step: 0.1 },
  prize: { least: 0, most: 100_000, step: 0.01 },
  coin: { least: 0.01, most: 100_000, step: 0.01 },
  bet: { least: 0.1, most: 1000, step: 0.1 },
  weight: { least: 0, most: 1e12 },
  chestChance: { least: 0, most: 1 },
} as const satisfies Record<string, Range>

export const MAX_LENGTHS = { name: 100, bonusValues: 1000, bets: 100 } as const

type NoParams = Record<string, never>

/** Why a file is not JSON. The first four name what is missing. */
export type SyntaxCause = 'comma' | 'colon' | 'key' | 'value' | 'unclosed' | 'too-deep' | 'unexpected'

/** What can be wrong with a machine, and the facts that are needed to say so. */
export interface ProblemParams {
  /** The line and the column count from 1, and `found` is the start of the text there. */
  'not-json': { cause: SyntaxCause; line: number; column: number; found: string }
  'empty-file': NoParams
  missing: NoParams
  'unknown-key': { known: string }
  'repeated-key': NoParams
  'wrong-type': { expected: 'number' | 'string' | 'object' | 'array' }
  'too-small': { least: number }
  'too-big': { most: number }
  'not-multiple': { step: number }
  /** Of a name, in characters, or of a list, in entries. */
  'too-long': { most: number }
  'ra-in-outer': NoParams
  'coin-in-middle': NoParams
  /** A reel, or the list of coin values, has no weight above 0. */
  'no-weight': NoParams
  'no-bets': NoParams
  'repeated-bet': { bet: number }
}

export type ProblemCode = keyof ProblemParams

/** `path` is written as `base.outer.RA` or `bets[2].bet`, and is empty for the file as a whole. */
export type MachineProblem = {
  [Code in ProblemCode]: { path: string; code: Code; params: ProblemParams[Code] }
}[ProblemCode]

export type CheckedMachine = { ok: true; machine: Machine } | { ok: false; problems: MachineProblem[] }

/** The machine's bets in hundredths, lowest first. */
export function betLadder(machine: Machine): number[] {
  return machine.bets.map(({ bet }) => toHundredths(bet)).sort((a, b) => a - b)
}

/** The text of a machine's file. */
export function machineText(machine: Machine): string {
  return `${JSON.stringify(machine, null, 2)}\n`
}
