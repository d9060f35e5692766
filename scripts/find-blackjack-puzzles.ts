// Writes the bank of blackjack puzzles: close decisions from rounds that Expert plays against itself.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { solvedBot } from '../src/main/blackjack/engine/bots/solved'
import { MISTAKE_COST } from '../src/main/blackjack/engine/coach'
import { BANK_FILE, puzzleOf, type BankEntry } from '../src/main/blackjack/engine/puzzles/bank'
import { price } from '../src/main/blackjack/engine/puzzles/price'
import { blackjack } from '../src/main/blackjack/engine/rules'
import { Random } from '../src/main/platform/random'
import { readResource } from '../src/main/resources'
import { replay } from '../src/main/table/engine/rules'
import type { BlackjackMove, Total } from '../src/shared/blackjack/types'

const PUZZLES = 4000
/** In percentage points. */
const WIDEST_GAP = 8
const DIFFICULTY = { narrowestGap: 1500, gapDoubled: -280, obviousFails: 350, chartFails: 200 }

function obviousMove({ points, soft }: Total): BlackjackMove {
  return points < (soft ? 18 : 16) ? 'hit' : 'stand'
}

/** The others are never close, and pricing is slow. */
function mayBeClose({ points, soft }: Total): boolean {
  return soft ? points >= 16 && points <= 19 : points >= 12 && points <= 18
}

function* closeDecisions(dealNumber: number): Generator<BankEntry> {
  const random = new Random('puzzle moves', dealNumber)
  for (let letters = ''; ;) {
    const puzzle = puzzleOf([dealNumber, letters, 0])
    const state = replay(blackjack, puzzle.transcript)
    if (state.turn === null) return
    const { seat } = puzzle
    const [expertMove, chartMove] = (['table', 'contest'] as const).map((viewKind) =>
      solvedBot(viewKind)({ seat, random, readResource }).move(blackjack.view(state, seat)),
    )
    const priced = mayBeClose(state.totals[seat]) ? price(puzzle, readResource) : null
    if (priced && priced.gap > MISTAKE_COST && priced.gap <= WIDEST_GAP) {
      const { best } = priced.advice
      const difficulty =
        DIFFICULTY.narrowestGap +
        DIFFICULTY.gapDoubled * Math.log2(priced.gap) +
        DIFFICULTY.obviousFails * Number(obviousMove(state.totals[seat]) !== best) +
        DIFFICULTY.chartFails * Number(chartMove !== best)
      yield [dealNumber, letters, 10 * Math.round(difficulty / 10)]
    }
    letters += expertMove[0]
  }
}

const bank: BankEntry[] = []
for (let dealNumber = 0; bank.length < PUZZLES; dealNumber++) bank.push(...closeDecisions(dealNumber))
writeFileSync(join(import.meta.dirname, '../resources', BANK_FILE), JSON.stringify(bank.slice(0, PUZZLES)))
