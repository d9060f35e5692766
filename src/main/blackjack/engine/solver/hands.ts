import type { Card, Total } from '../../../../shared/blackjack/types'
import { DECK } from '../rules'
import { addCard, MAX_POINTS, NO_CARDS, valueOf } from '../total'

/** Suits and pictures make no difference to play, so the solver knows a card by its value alone. */
export const VALUES: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]

/** How many cards of each value the deck has, indexed by value. */
export const COPIES: readonly number[] = [0, ...VALUES].map(
  (value) => DECK.filter((card) => valueOf(card) === value).length,
)

/** The cards that a hand starts with. */
export const DEALT_SIZE = 2

/** The most cards that a hand can hold: four aces, four twos and three threes. */
export const MAX_HAND_SIZE = 11

/** 0 for the first mover and 1 for the second. It is also how many moves the opponent is ahead. */
export type TurnOrder = 0 | 1
export const TURN_ORDERS: readonly TurnOrder[] = [0, 1]

interface Hand {
  /** Its hidden cards in any order, as a count of each value in three bits. */
  key: number
  total: Total
  size: number
  /** The hand without its highest hidden card, and that card's value. */
  parent: number
  added: number
}

function keyOfCard(value: number): number {
  return 1 << (3 * (value - 1))
}

function hiddenCopies(key: number, value: number): number {
  return (key >> (3 * (value - 1))) & 7
}

/** Hidden cards are added in rising order, so that each hand is made once. */
function everyHand(up: number): Hand[] {
  const hands: Hand[] = [{ key: 0, total: addCard(NO_CARDS, up), size: 1, parent: 0, added: 1 }]
  let parent = 0
  while (parent < hands.length) {
    const longer: Hand[] = []
    for (; parent < hands.length; parent++) {
      const { key, total, size, added: highest } = hands[parent]
      for (let added = highest; added <= VALUES.length; added++) {
        const newTotal = addCard(total, added)
        if (newTotal.points > MAX_POINTS) break
        if (hiddenCopies(key, added) + Number(added === up) === COPIES[added]) continue
        longer.push({ key: key + keyOfCard(added), total: newTotal, size: size + 1, parent, added })
      }
    }
    hands.push(...longer.sort((a, b) => a.total.points - b.total.points || a.key - b.key))
  }
  return hands
}

/**
 * Every hand with one up card that is not bust, numbered by size and then by points. Hand 0 is the up card
 * alone.
 *
 * An information set is all that a player to move knows beyond the up cards: their hand, their turn order and
 * how many cards the opponent holds. That count also tells whether the opponent has stood, since one who has
 * not holds exactly `size + turnOrder`.
 */
export class Hands {
  readonly count: number
  readonly size: Uint8Array
  readonly points: Uint8Array
  /** 1 if an ace is counting 11. */
  readonly soft: Uint8Array
  readonly parent: Uint16Array
  readonly added: Uint8Array
  /** How many hidden cards of the added value the parent holds. */
  readonly addedBefore: Uint8Array
  /** The hands that each one can become with one more card. */
  readonly children: readonly (readonly number[])[]
  /** Each hand's first information set. An extra last entry holds their total number. */
  readonly firstInfoSet: Uint32Array
  private readonly byKey = new Map<number, number>()
  private readonly firstHands: Uint16Array

  constructor(readonly up: number) {
    const hands = everyHand(up)
    this.count = hands.length
    this.size = new Uint8Array(hands.map((hand) => hand.size))
    this.points = new Uint8Array(hands.map((hand) => hand.total.points))
    this.soft = new Uint8Array(hands.map((hand) => Number(hand.total.soft)))
    this.parent = new Uint16Array(hands.map((hand) => hand.parent))
    this.added = new Uint8Array(hands.map((hand) => hand.added))
    this.addedBefore = new Uint8Array(hands.map(({ key, added }) => hiddenCopies(key, added) - 1))
    this.firstInfoSet = new Uint32Array(this.count + 1)
    this.firstHands = new Uint16Array(startKey(MAX_HAND_SIZE + 3, 0) + 1).fill(this.count)
    const children = hands.map((): number[] => [])
    let unset = 0
    hands.forEach(({ key, size, total, added }, hand) => {
      this.byKey.set(key, hand)
      this.firstInfoSet[hand + 1] = this.firstInfoSet[hand] + (size < DEALT_SIZE ? 0 : 2 * size - 1)
      while (unset <= startKey(size, total.points)) this.firstHands[unset++] = hand
      for (let value = 1; value <= added; value++) {
        if (hiddenCopies(key, value) > 0) children[this.withKey(key - keyOfCard(value))].push(hand)
      }
    })
    this.children = children
  }

  get infoSetCount(): number {
    return this.firstInfoSet[this.count]
  }

  infoSet(hand: number, turnOrder: TurnOrder, opponentSize: number): number {
    return this.firstInfoSet[hand] + turnOrder * (this.size[hand] - 1) + opponentSize - DEALT_SIZE
  }

  /** The first hand of this size with these points or more, or failing that, the first longer one. */
  from(size: number, points = 0): number {
    return this.firstHands[startKey(size, points)]
  }

  /** A hand and all that it can grow into, in order. */
  withDescendants(hand: number): number[] {
    const found = new Set([hand])
    for (const parent of found) for (const child of this.children[parent]) found.add(child)
    return [...found].sort((a, b) => a - b)
  }

  /** The number of a hand, given with its up card first. */
  find(cards: readonly Card[]): number {
    let key = 0
    for (let index = 1; index < cards.length; index++) key += keyOfCard(valueOf(cards[index]))
    return this.withKey(key)
  }

  private withKey(key: number): number {
    const hand = this.byKey.get(key)
    if (hand === undefined) throw new Error('A bust hand has no move')
    return hand
  }
}

function startKey(size: number, points: number): number {
  return size * (MAX_POINTS + 1) + points
}

const handsByUpCard: Hands[] = []

export function handsWith(up: number): Hands {
  return (handsByUpCard[up] ??= new Hands(up))
}
