import {
  RANKS,
  SUITS,
  type BlackjackEvent,
  type BlackjackMove,
  type BlackjackView,
  type Card,
  type Total,
} from '../../../shared/blackjack/types'
import { other, pairFor, seesSecretsOf, type Pair, type Seat, type Viewer } from '../../../shared/table/seats'
import type { Random } from '../../platform/random'
import type { Rules } from '../../table/engine/rules'
import { addCard, MAX_POINTS, NO_CARDS, valueOf } from './total'

interface BlackjackState extends BlackjackView {
  hands: Pair<readonly Card[]>
  totals: Pair<Total>
  /** The whole deal, cards in hand included. */
  deck: readonly Card[]
}

export const DECK: readonly Card[] = Array.from({ length: RANKS.length * SUITS.length }, (_, card) => card)

/**
 * The most cards that a round can use. Before its last card neither hand is bust, so the two add up to 42 at
 * most, and that is 16 cards at most: the deck's 17 lowest add up to 45.
 */
export const CARDS_DEALT = 17

const MOVES: readonly BlackjackMove[] = ['hit', 'stand']

/** A Fisher–Yates shuffle that stops once the top of the deck is settled. */
function deal(random: Random): Card[] {
  const deck = DECK.slice()
  for (let index = 0; index < CARDS_DEALT; index++) {
    const from = index + random.below(deck.length - index)
    const card = deck[from]
    deck[from] = deck[index]
    deck[index] = card
  }
  return deck.slice(0, CARDS_DEALT)
}

function totalOf(up: Card, down: Card): Total {
  return addCard(addCard(NO_CARDS, valueOf(up)), valueOf(down))
}

/** Cards go round one at a time from the first mover: the two up cards, then the two down. */
function start(deck: readonly Card[], first: Seat): BlackjackState {
  return {
    hands: pairFor(first, [deck[0], deck[2]], [deck[1], deck[3]]),
    totals: pairFor(first, totalOf(deck[0], deck[2]), totalOf(deck[1], deck[3])),
    stood: [false, false],
    bust: null,
    first,
    turn: first,
    deck,
  }
}

function hit({ hands, totals, stood, first, deck }: BlackjackState, seat: Seat): BlackjackState {
  const opponent = other(seat)
  const card = deck[hands[0].length + hands[1].length]
  const total = addCard(totals[seat], valueOf(card))
  const bust = total.points > MAX_POINTS ? seat : null
  const next = stood[opponent] ? seat : opponent
  return {
    hands: pairFor(seat, [...hands[seat], card], hands[opponent]),
    totals: pairFor(seat, total, totals[opponent]),
    stood,
    bust,
    first,
    turn: bust === null ? next : null,
    deck,
  }
}

function stand({ hands, totals, stood, first, deck }: BlackjackState, seat: Seat): BlackjackState {
  const opponent = other(seat)
  const turn = stood[opponent] ? null : opponent
  return { hands, totals, stood: pairFor(seat, true, stood[opponent]), bust: null, first, turn, deck }
}

function mover({ turn }: BlackjackState): Seat {
  if (turn === null) throw new Error('The round is over')
  return turn
}

function isOpen({ turn }: BlackjackState, seat: Seat, viewer: Viewer): boolean {
  return turn === null || seesSecretsOf(viewer, seat)
}

function faceDown(hand: readonly Card[]): (Card | null)[] {
  return hand.map((card, index) => (index === 0 ? card : null))
}

function view(state: BlackjackState, viewer: Viewer): BlackjackView {
  const { hands, totals, stood, bust, first, turn } = state
  const open0 = isOpen(state, 0, viewer)
  const open1 = isOpen(state, 1, viewer)
  return {
    hands: [open0 ? hands[0] : faceDown(hands[0]), open1 ? hands[1] : faceDown(hands[1])],
    totals: [open0 ? totals[0] : null, open1 ? totals[1] : null],
    stood,
    bust,
    first,
    turn,
  }
}

function events(before: BlackjackState, after: BlackjackState, viewer: Viewer): BlackjackEvent[] {
  const seat = mover(before)
  const over = after.turn === null
  if (after.stood[seat]) {
    const stood = { type: 'stood', seat } as const
    return over ? [stood, { type: 'showdown' }] : [stood]
  }
  const hand = after.hands[seat]
  const drew = {
    type: 'hit',
    seat,
    card: isOpen(after, seat, viewer) ? hand[hand.length - 1] : null,
  } as const
  return over ? [drew, { type: 'bust', seat }] : [drew]
}

function showdownPoints({ points }: Total): number {
  return points > MAX_POINTS ? 0 : points
}

export const blackjack: Rules<'blackjack', BlackjackState> = {
  deal,
  start,
  turn: (state) => state.turn,
  legalMoves: ({ turn }) => (turn === null ? [] : MOVES),
  apply: (state, move) => (move === 'hit' ? hit(state, mover(state)) : stand(state, mover(state))),
  view,
  events,
  points: ({ totals }) => [totals[0].points, totals[1].points],
  winner({ totals }) {
    const lead = showdownPoints(totals[0]) - showdownPoints(totals[1])
    if (lead === 0) return null
    return lead > 0 ? 0 : 1
  },
}
