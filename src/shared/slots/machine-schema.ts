import * as z from 'zod'
import { pathText } from '../platform/path-text'
import { recordOf } from '../platform/collections'
import { FACES, PRIZES, SYMBOLS } from './faces'
import {
  isMultiple,
  MAX_LENGTHS,
  RANGES,
  type CheckedMachine,
  type Machine,
  type MachineProblem,
  type ProblemCode,
  type ProblemParams,
  type Range,
  type Weights,
} from './machine'
import { toHundredths } from './money'

const MAX_PROBLEMS = 20

/** The options of a custom check, which put its problem's code and parameters on the issue. */
function problemOptions<Code extends ProblemCode>(
  code: Code,
  params: ProblemParams[Code],
): { params: object } {
  return { params: { code, params } }
}

function number({ least, most, step }: Range): z.ZodNumber {
  const ranged = z.number().min(least, { abort: true }).max(most, { abort: true })
  if (step === undefined) return ranged
  return ranged.refine((value) => isMultiple(value, step), problemOptions('not-multiple', { step }))
}

/** An object with no keys but these. Unlike a strict object, its issue for an unknown key lists the known ones. */
function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const known = Object.keys(shape).join(', ')
  return z.object(shape).catchall(z.custom<never>(() => false, problemOptions('unknown-key', { known })))
}

/** The length is checked first, so that a huge list is refused before its entries are read. */
function list<Entry>(entry: z.ZodType<Entry>, most: number): z.ZodType<Entry[]> {
  return z.array(z.unknown()).max(most).pipe(z.array(entry))
}

const weight = number(RANGES.weight)

function reel(forbidden: 'RA' | 'BONUS', code: 'ra-in-outer' | 'coin-in-middle'): z.ZodType<Weights> {
  return fields(recordOf(FACES, () => weight.optional()))
    .refine((weights) => !weights[forbidden], { ...problemOptions(code, {}), path: [forbidden] })
    .refine((weights) => Object.values(weights).some(Boolean), problemOptions('no-weight', {}))
}

const mode = fields({ outer: reel('RA', 'ra-in-outer'), middle: reel('BONUS', 'coin-in-middle') })

const bonusValues = list(fields({ value: number(RANGES.coin), weight }), MAX_LENGTHS.bonusValues).refine(
  (coins) => coins.some((coin) => coin.weight > 0),
  problemOptions('no-weight', {}),
)

const bets = list(
  fields({ bet: number(RANGES.bet), chestChance: number(RANGES.chestChance) }),
  MAX_LENGTHS.bets,
)
  .refine((entries) => entries.length > 0, problemOptions('no-bets', {}))
  .superRefine((entries, context) => {
    const stakes = entries.map(({ bet }) => toHundredths(bet))
    entries.forEach(({ bet }, index) => {
      if (stakes.indexOf(stakes[index]) === index) return
      context.addIssue({ code: 'custom', path: [index, 'bet'], ...problemOptions('repeated-bet', { bet }) })
    })
  })

export const machineSchema: z.ZodType<Machine> = fields({
  name: z.string().max(MAX_LENGTHS.name),
  pays: fields(recordOf(SYMBOLS, () => number(RANGES.pay))),
  prizes: fields(recordOf(PRIZES, () => number(RANGES.prize))),
  bonusValues,
  base: mode,
  holdAndWin: mode,
  bets,
})

function toProblem(issue: z.ZodError['issues'][number]): MachineProblem {
  const path = pathText(issue.path)
  switch (issue.code) {
    case 'invalid_type': {
      const expected = issue.expected as ProblemParams['wrong-type']['expected']
      if (issue.input === undefined) return { path, code: 'missing', params: {} }
      return { path, code: 'wrong-type', params: { expected } }
    }
    case 'too_small':
      return { path, code: 'too-small', params: { least: Number(issue.minimum) } }
    case 'too_big': {
      const code = issue.origin === 'number' ? 'too-big' : 'too-long'
      return { path, code, params: { most: Number(issue.maximum) } }
    }
    case 'custom':
      return { path, ...issue.params } as MachineProblem
    default:
      throw new Error(`The machine's schema has no check that gives ${issue.code}`)
  }
}

/** The machine, or its first few problems. */
export function checkMachine(value: unknown): CheckedMachine {
  const result = machineSchema.safeParse(value, { reportInput: true })
  if (result.success) return { ok: true, machine: result.data }
  return { ok: false, problems: result.error.issues.slice(0, MAX_PROBLEMS).map(toProblem) }
}
