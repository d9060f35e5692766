import { InvalidArgumentError, type Command } from 'commander'
import { DUEL_CARDS } from '../../shared/duel/types'
import { readWholeNumber } from '../../shared/platform/read-number'
import { alignColumns } from '../cli/columns'
import { jsonOption, wholeNumber } from '../cli/options'
import { withProgress } from '../cli/progress'
import { print, UserError } from '../cli/terminal'
import { writeUserFile } from '../cli/user-file'
import { readResource } from '../resources'
import { strongPlay, type RoundSolution } from './engine/coach'
import { bookSolver, writeBook } from './engine/solver/book'
import { addPuzzleCommand } from './puzzle-command'
import { solveDuel } from './solve'

interface SolveOptions {
  cards: number
  workers?: number
  book?: string
  json?: boolean
}

interface ValueOptions {
  attacker: number[]
  defender: number[]
  lead: number
  json?: boolean
}

const MAX_WORKERS = 64
const MAX_LEAD = 1e9

export function addDuelCommands(program: Command): void {
  const duel = program.command('duel').description('the solved card duel')
  duel
    .command('solve')
    .description("solve the duel from nothing, and give the first attacker's value")
    .option('--cards <N>', 'play with the cards 0 to N - 1', wholeNumber(1, DUEL_CARDS), DUEL_CARDS)
    .option('--workers <W>', 'threads to use (default: one for each core)', wholeNumber(1, MAX_WORKERS))
    .option('--book <file>', 'also write the opening book to this file')
    .addOption(jsonOption())
    .action(solve)
  duel
    .command('value')
    .description("give a position's value for the attacker, and an optimal mix for each side")
    .requiredOption('--attacker <cards>', "the attacker's hand, such as 0,3,7", parseHand)
    .requiredOption('--defender <cards>', "the defender's hand, of as many cards", parseHand)
    .option(
      '--lead <L>',
      "the defender's penalty points minus the attacker's",
      wholeNumber(-MAX_LEAD, MAX_LEAD),
      0,
    )
    .addOption(jsonOption())
    .addHelpText('after', '\nIn JSON, "attack" and "defend" hold a chance for each card, in the order given.')
    .action(value)
  addPuzzleCommand(duel)
}

/** Commas and spaces separate cards here, so they cannot group digits as in other numbers. */
function parseHand(text: string): number[] {
  const words = text.split(/[\s,]+/).filter((word) => word !== '')
  const cards = words.map((word) => readWholeNumber(word, 0, DUEL_CARDS - 1))
  if (cards.length === 0 || !cards.every((card) => card !== null)) {
    throw new InvalidArgumentError(`It must be cards from 0 to ${DUEL_CARDS - 1}, such as 0,3,7.`)
  }
  const twice = cards.find((card, index) => cards.indexOf(card) !== index)
  if (twice !== undefined) throw new InvalidArgumentError(`It has the card ${twice} more than once.`)
  return cards
}

async function solve({ cards, workers, book, json }: SolveOptions): Promise<void> {
  if (book !== undefined && cards !== DUEL_CARDS) {
    throw new UserError(
      `the book is of the ${DUEL_CARDS}-card duel, so --book cannot go with --cards ${cards}`,
    )
  }
  let progress = 0
  const solved = await withProgress('Solving', ({ signal, show }) => {
    const onProgress = (fraction: number): void => show((progress = fraction))
    return solveDuel(cards, { workers, signal, onProgress }).catch((error: unknown) => {
      if (!signal.aborted) throw error
    })
  })
  if (!solved) {
    return print({ json }, { stoppedEarly: true, progress: rounded(progress), value: null }, () => {
      const lost = book === undefined ? 'no value yet' : 'no value yet, and the book was not written'
      return `Stopped early, ${Math.floor(progress * 100)}% of the way: there is ${lost}.`
    })
  }
  if (book !== undefined) writeUserFile(book, writeBook(solved.curves))
  print({ json }, { value: rounded(solved.value) }, ({ value }) => {
    return `The ${cards}-card duel, for the first attacker\n${describeValue(value, 6)}`
  })
}

function value({ attacker, defender, lead, json }: ValueOptions): void {
  if (attacker.length !== defender.length) {
    throw new UserError(
      `the hands must be of one size, but the attacker has ${attacker.length} and the defender ${defender.length}`,
    )
  }
  const [mine, theirs] = [attacker, defender].map((cards) => cards.toSorted((a, b) => a - b))
  const [attacking, defending] = strongPlay(bookSolver(readResource), { mine, theirs, lead, attacking: true })
  const result = {
    value: rounded(attacking.matrix.value),
    attack: attacker.map((card) => attacking.mix[mine.indexOf(card)]),
    defend: defender.map((card) => defending.mix[theirs.indexOf(card)]),
  }
  print({ json }, result, ({ value }) => {
    return [
      describeValue(value, 4),
      describeSide('Attack', attacking),
      describeSide('Defend', defending),
    ].join('\n\n')
  })
}

/** Digits past the sixth are rounding error. */
function rounded(value: number): number {
  return Math.round(value * 1e6) / 1e6
}

function describeValue(value: number, digits: number): string {
  return [
    `Value    ${value.toFixed(digits)}  (the chance of winning minus that of losing)`,
    `Chances  ${((1 + value) * 50).toFixed(2)}  (a win is 100 and a draw 50)`,
  ].join('\n')
}

function describeSide(title: string, { cards }: RoundSolution): string {
  const rows = cards.map(({ card, share, cost }) => [
    `${card}`,
    `${(share * 100).toFixed(1)}%`,
    cost.toFixed(1),
  ])
  return alignColumns([[title, 'Share', 'Cost'], ...rows], { minWidth: 6 }).join('\n')
}
