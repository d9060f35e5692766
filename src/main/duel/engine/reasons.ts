// Chooses the one fact that best explains the advice. It reads only a round's public state.
import { gradeOfCost, mostAdvised, type CardAdvice } from '../../../shared/duel/analysis'
import type { Reason } from '../../../shared/duel/explanations'
import { damage } from './damage'
import { valueOf, type RoundMatrix, type RoundState } from './solver/round-matrix'
import type { Solver } from './solver/solver'

const WON = 1
const LOST = -1
/** With more cards, the lists of what beats what are too long to read. */
const MAX_CARDS_IN_GUESS = 4
/** A card that is advised less often is not named as half of a mix. */
const MIN_SHARE_IN_MIX = 0.25
/** Shares that differ by less are "about equal". */
const EQUAL_SHARES = 0.1

interface Position extends RoundState {
  cards: readonly CardAdvice[]
  /** The most advised card, and the next if it is advised often too. */
  first: CardAdvice
  second: CardAdvice | undefined
  myBest: number
  theirBest: number
  /** The value that follows one of my cards, against each of theirs. */
  valuesOf(card: number): number[]
}

function countOf(cards: readonly number[], test: (card: number) => boolean): number {
  return cards.filter(test).length
}

function pointsShort(solver: Solver, roundState: RoundState): number {
  let points = 1
  while (valueOf(solver, { ...roundState, lead: roundState.lead + points }) === LOST) points++
  return points
}

function certainWin({ mine, attacking, first, theirBest, valuesOf }: Position): Reason | null {
  const winners = mine.filter((card) => valuesOf(card).every((value) => value === WON))
  if (winners.length === 0) return null
  if (winners.length === mine.length) return { code: 'anyCardWins' }
  const { card } = first
  return attacking
    ? { code: 'winningAttack', card, winners, least: damage(card, theirBest) }
    : { code: 'winningDefence', card, winners, most: damage(theirBest, card) }
}

function equalCards({ mine, valuesOf }: Position): Reason | null {
  const lowest = valuesOf(mine[0])
  const areEqual = mine.every((card) => valuesOf(card).every((value, index) => value === lowest[index]))
  return areEqual ? { code: 'cardsAreEqual' } : null
}

function guess({ theirs, first, second, valuesOf }: Position): Reason | null {
  if (!second || theirs.length > MAX_CARDS_IN_GUESS) return null
  const [beats, secondBeats] = [first, second].map(({ card }) =>
    theirs.filter((_, index) => valuesOf(card)[index] === WON),
  )
  const eachHasItsUse =
    beats.some((card) => !secondBeats.includes(card)) && secondBeats.some((card) => !beats.includes(card))
  return eachHasItsUse ? { code: 'guess', card: first.card, beats, second: second.card, secondBeats } : null
}

/** The damage of every pair of cards after which the duel is not lost. */
function survivableDamages({ mine, theirs, attacking, valuesOf }: Position): number[] {
  return mine.flatMap((card) => {
    const values = valuesOf(card)
    return theirs
      .filter((_, index) => values[index] !== LOST)
      .map((theirCard) => (attacking ? damage(card, theirCard) : damage(theirCard, card)))
  })
}

function hitNeeded(position: Position): Reason | null {
  const { theirs, first } = position
  const needed = Math.min(...survivableDamages(position))
  const enough = countOf(theirs, (defence) => damage(first.card, defence) >= needed)
  return needed > 0 ? { code: 'hitNeeded', card: first.card, needed, enough, held: theirs.length } : null
}

function damageLimit(position: Position): Reason | null {
  const { mine, theirs, first, theirBest } = position
  const limit = Math.max(...survivableDamages(position))
  const enough = countOf(theirs, (attack) => damage(attack, first.card) <= limit)
  // A limit is news only if it rules out more than the very lowest card.
  const isTight = damage(theirBest, mine[1]) > limit || enough < theirs.length
  return isTight ? { code: 'damageLimit', card: first.card, limit, enough, held: theirs.length } : null
}

function attackReason({ mine, theirs, first, second, myBest, theirBest }: Position): Reason {
  const { card } = first
  const held = theirs.length
  const hits = countOf(theirs, (defence) => defence < card)
  if (second && first.share - second.share < EQUAL_SHARES && myBest > theirs[0]) {
    const pair = [card, second.card]
    if (pair.includes(mine[0]) && pair.includes(myBest))
      return { code: 'highOrLow', card: myBest, low: mine[0] }
  }
  if (hits === held) {
    return { code: 'unblockable', card, least: damage(card, theirBest), most: damage(card, theirs[0]) }
  }
  if (card < myBest && hits === 0) return { code: 'bluff', card, kept: myBest }
  if (card < myBest && hits < held / 2) return { code: 'cheapAttack', card, hits, held, kept: myBest }
  return { code: 'attackOdds', card, hits, blockers: held - hits }
}

function defenceReason({ mine, theirs, cards, first, second, myBest, theirBest }: Position): Reason {
  const { card } = first
  const held = theirs.length
  const blocksOf = (defence: number): number => countOf(theirs, (attack) => attack <= defence)
  const most = damage(theirBest, card)
  if (card === mine.find((each) => each >= theirBest)) return { code: 'fullBlock', card, theirBest }
  if (myBest > theirBest && gradeOfCost(cards[cards.length - 1].cost) !== 'sound') {
    return { code: 'keepUnblockable', card, kept: myBest }
  }
  if (second) {
    const [low, high] = [Math.min(card, second.card), Math.max(card, second.card)]
    const [lowBlocks, blocks] = [blocksOf(low), blocksOf(high)]
    if (lowBlocks > 0 && blocks - lowBlocks > 1) {
      return { code: 'twoDefences', card: high, blocks, low, lowBlocks, held }
    }
  }
  if (card === mine[0]) return { code: 'cheapDefence', card, most, kept: myBest }
  return { code: 'defenceOdds', card, blocks: blocksOf(card), held, most }
}

/** `matrix` and `cards` are those of the player whose state it is. */
export function reasonFor(
  solver: Solver,
  roundState: RoundState,
  matrix: RoundMatrix,
  cards: readonly CardAdvice[],
): Reason {
  const { mine, theirs, attacking } = roundState
  if (mine.length === 1) return { code: 'lastCard' }
  if (valueOf(solver, roundState) === LOST) {
    return { code: 'everyCardLoses', shortBy: pointsShort(solver, roundState) }
  }
  const first = mostAdvised(cards)
  const next = mostAdvised(cards.filter((each) => each !== first))
  const values = mine.map((_, index) => matrix.valuesOfCard(index))
  const position: Position = {
    ...roundState,
    cards,
    first,
    second: next.share >= MIN_SHARE_IN_MIX ? next : undefined,
    myBest: Math.max(...mine),
    theirBest: Math.max(...theirs),
    valuesOf: (card) => values[mine.indexOf(card)],
  }
  return (
    certainWin(position) ??
    equalCards(position) ??
    guess(position) ??
    (attacking
      ? (hitNeeded(position) ?? attackReason(position))
      : (damageLimit(position) ?? defenceReason(position)))
  )
}
