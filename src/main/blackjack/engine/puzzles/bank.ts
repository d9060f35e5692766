// Pricing enough hands to find a close one takes too long while a player waits, so they are found beforehand.
import type { BlackjackMove } from '../../../../shared/blackjack/types'
import { Random } from '../../../platform/random'
import type { ReadResource } from '../../../table/engine/bot'
import type { Puzzle } from '../../../table/engine/game-puzzles'
import { replay } from '../../../table/engine/rules'
import { blackjack } from '../rules'

export const BANK_FILE = 'blackjack/puzzles.json'

/** `moves` has the first letter of each move so far. */
export type BankEntry = [dealNumber: number, moves: string, difficulty: number]

/** A puzzle is drawn from this many, the nearest in difficulty. */
const NEAREST = 600

let bank: BankEntry[] | undefined

export function loadBank(readResource: ReadResource): BankEntry[] {
  return (bank ??= JSON.parse(new TextDecoder().decode(readResource(BANK_FILE))) as BankEntry[])
}

export function puzzleOf([dealNumber, letters, difficulty]: BankEntry): Puzzle<'blackjack'> {
  const moves = [...letters].map((letter): BlackjackMove => (letter === 'h' ? 'hit' : 'stand'))
  const transcript = { deal: blackjack.deal(new Random('puzzle', dealNumber)), first: 0 as const, moves }
  return { transcript, seat: replay(blackjack, transcript).turn ?? 0, difficulty }
}

export function drawPuzzle(random: Random, wanted: number, readResource: ReadResource): Puzzle<'blackjack'> {
  const distance = ([, , difficulty]: BankEntry): number => Math.abs(difficulty - wanted)
  const nearest = loadBank(readResource).toSorted((a, b) => distance(a) - distance(b))
  return puzzleOf(random.pick(nearest.slice(0, NEAREST)))
}
