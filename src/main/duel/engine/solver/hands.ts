import { DUEL_CARDS } from '../../../../shared/duel/types'

/** A set of cards: bit `c` stands for card `c`. */
export type Hand = number

const HANDS = 1 << DUEL_CARDS

export function handOf(cards: readonly number[]): Hand {
  return cards.reduce((hand, card) => hand | (1 << card), 0)
}

export function lowestCard(hand: Hand): number {
  return 31 - Math.clz32(hand & -hand)
}

const SIZE = new Uint8Array(HANDS)
const SUM = new Uint8Array(HANDS)
const MIRRORED = new Uint16Array(HANDS)
/** A hand's index among the hands of its size. */
const RANK = new Uint16Array(HANDS)
const BY_SIZE: Hand[][] = Array.from({ length: DUEL_CARDS + 1 }, (_, size) => (size === 0 ? [0] : []))
for (let hand = 1; hand < HANDS; hand++) {
  const card = lowestCard(hand)
  const rest = hand & (hand - 1)
  SIZE[hand] = SIZE[rest] + 1
  SUM[hand] = SUM[rest] + card
  MIRRORED[hand] = MIRRORED[rest] | (1 << (DUEL_CARDS - 1 - card))
  RANK[hand] = BY_SIZE[SIZE[hand]].push(hand) - 1
}

const FIRST_PAIR = new Int32Array(HANDS)
export const PAIRS = BY_SIZE.flat().reduce((pairs, hand) => {
  FIRST_PAIR[hand] = pairs
  return pairs + BY_SIZE[SIZE[hand]].length
}, 0)

export function sizeOf(hand: Hand): number {
  return SIZE[hand]
}

/** Every hand of `size` cards from a deck of `cards`. */
export function handsOfSize(size: number, cards: number): Hand[] {
  return BY_SIZE[size].filter((hand) => hand < 1 << cards)
}

/** The pairs in which a hand attacks are numbered from this one on. Larger hands come later. */
export function firstPair(attacker: Hand): number {
  return FIRST_PAIR[attacker]
}

/** The number of a pair of hands of one size, below `PAIRS`. */
export function pairNumber(attacker: Hand, defender: Hand): number {
  return FIRST_PAIR[attacker] + RANK[defender]
}

/**
 * Adding the same amount to every card changes nothing, and mirroring the cards only shifts the lead, so one
 * canonical pair represents all such pairs. Gives its number, or `~number` when it is the mirror image.
 */
export function canonicalPair(attacker: Hand, defender: Hand): number {
  const both = attacker | defender
  if (both === 0) return 0
  const below = lowestCard(both)
  const above = Math.clz32(both) - (32 - DUEL_CARDS)
  const slid = pairNumber(attacker >> below, defender >> below)
  const mirrored = pairNumber(MIRRORED[attacker] >> above, MIRRORED[defender] >> above)
  return slid <= mirrored ? slid : ~mirrored
}

/** What must be added to the attacker's lead when both hands are mirrored. */
export function mirrorGain(attacker: Hand, defender: Hand): number {
  return SUM[attacker] - SUM[defender]
}

/** Visits each canonical pair whose attacker is among `attackers`, always in the same order. */
export function eachCanonicalPair(
  attackers: readonly Hand[],
  cards: number,
  visit: (attacker: Hand, defender: Hand) => void,
): void {
  for (const attacker of attackers) {
    for (const defender of BY_SIZE[SIZE[attacker]]) {
      if (defender >= 1 << cards) break
      if (canonicalPair(attacker, defender) === pairNumber(attacker, defender)) visit(attacker, defender)
    }
  }
}
