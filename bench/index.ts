import { readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { Argument, Command } from 'commander'
import type { Figure, Suite } from './figure'

const SUITES = readdirSync(join(import.meta.dirname, 'suites')).map((file) => basename(file, '.ts'))
const number = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 })

function describe({ name, value, unit, atLeast, atMost }: Figure): string {
  const line = `  ${name.padEnd(68)} ${`${number.format(value)} ${unit}`.padEnd(22)}`
  const limit = atLeast ?? atMost
  if (limit === undefined) return line.trimEnd()
  const met = atLeast === undefined ? value <= limit : value >= limit
  return `${line} ${met ? 'meets ' : 'MISSES'} ${atLeast === undefined ? '≤' : '≥'} ${number.format(limit)}`
}

const program = new Command('npm run bench --')
  .addArgument(new Argument('[suite...]', 'the suites to run; all, unless named').choices(SUITES))
  .option('--slots-baseline <command>', 'another slot simulator; {spins} stands for the number of spins')
  .option('--duel-baseline <command>', 'another program that solves the twelve-card duel')
  .option('--contest-baseline <command>', 'another build of parlour, to play a tournament of fixed length')
  .parse()
const { slotsBaseline, duelBaseline, contestBaseline } = program.opts()
const baselines = { slots: slotsBaseline, duel: duelBaseline, contest: contestBaseline }

for (const name of program.args.length > 0 ? program.args : SUITES) {
  console.log(name)
  const { measure }: { measure: Suite } = await import(`./suites/${name}.ts`)
  for await (const figure of measure({ baselines })) {
    console.log(describe(figure))
  }
}
