import { DUEL_CARDS } from '../../../../shared/duel/types'
import type { Transcript } from '../../../../shared/table/results'
import type { Random } from '../../../platform/random'
import type { Puzzle } from '../../../table/engine/game-puzzles'
import { damage } from '../damage'
import { handsOfSize, type Hand } from '../solver/hands'
import type { RoundState } from '../solver/round-matrix'
import { safestCard, sureLeads } from './certainty'
import { difficultyOf, isObvious } from './difficulty'

const ALL_CARDS = Array.from({ length: DUEL_CARDS }, (_, card) => card)
const CANDIDATES = 8
const SHUFFLES = 150
/** A puzzle whose obvious card wins counts as this much further from the difficulty that was wanted. */
const OBVIOUS_PENALTY = 200
/** Up to this much is added at random, or one rating would always meet one pattern. */
const VARIETY = 250
/** For the role that was not drawn. Without it, most puzzles of middling difficulty would be defences. */
const ROLE_PENALTY = 150

function cardsIn(hand: Hand): number[] {
  return ALL_CARDS.filter((card) => hand & (1 << card))
}

function handSizesFor(difficulty: number): number[] {
  if (difficulty < 1100) return [3, 4]
  return difficulty < 1300 ? [4] : [4, 5]
}

/** Draws hands until one card is surer than all the rest, and sets the lead so that it alone wins. */
function drawPosition(random: Random, hands: readonly Hand[], attacking: boolean): RoundState {
  for (;;) {
    const even = {
      mine: cardsIn(random.pick(hands)),
      theirs: cardsIn(random.pick(hands)),
      lead: 0,
      attacking,
    }
    const [best, second] = sureLeads(even).sort((a, b) => b - a)
    if (best > second) return { ...even, lead: 1 - best + random.below(best - second) }
  }
}

function shuffle(cards: number[], random: Random): void {
  for (let index = cards.length - 1; index > 0; index--) {
    const from = random.below(index + 1)
    ;[cards[index], cards[from]] = [cards[from], cards[index]]
  }
}

/** A duel that brings seat 0 to this position, if some order of the spent cards that is tried gives its lead. */
function findDuel(random: Random, { mine, theirs, lead, attacking }: RoundState): Transcript<'duel'> | null {
  const [mySpent, theirSpent] = [mine, theirs].map((hand) => ALL_CARDS.filter((card) => !hand.includes(card)))
  const attacksIn = (round: number): boolean => attacking === ((mySpent.length - round) % 2 === 0)
  for (let tries = 0; tries < SHUFFLES; tries++) {
    shuffle(mySpent, random)
    shuffle(theirSpent, random)
    const rounds = mySpent.map((card, round) =>
      attacksIn(round) ? [card, theirSpent[round]] : [theirSpent[round], card],
    )
    const reached = rounds.reduce(
      (sum, [attack, defence], round) => sum + (attacksIn(round) ? 1 : -1) * damage(attack, defence),
      0,
    )
    if (reached !== lead) continue
    // Any card will do face down: the opponent settles on one only once the defence is known.
    const moves = [...rounds.flat(), ...(attacking ? [] : [theirs[0]])]
    return { deal: null, first: attacksIn(0) ? 0 : 1, moves }
  }
  return null
}

/** A position of a real duel in which exactly one card wins for certain. */
export function createPuzzle(random: Random, wanted: number): Puzzle<'duel'> {
  const handsBySize = handSizesFor(wanted).map((size) => handsOfSize(size, DUEL_CARDS))
  const prefersAttack = random.below(2) === 0
  for (;;) {
    const candidates = Array.from({ length: CANDIDATES }, () => {
      const state = drawPosition(random, random.pick(handsBySize), random.below(2) === 0)
      const difficulty = difficultyOf(state)
      const penalty =
        OBVIOUS_PENALTY * Number(isObvious(state, safestCard(state))) +
        ROLE_PENALTY * Number(state.attacking !== prefersAttack)
      return { state, difficulty, distance: Math.abs(difficulty - wanted) + penalty + random.below(VARIETY) }
    })
    for (const { state, difficulty } of candidates.sort((a, b) => a.distance - b.distance)) {
      const transcript = findDuel(random, state)
      if (transcript) return { transcript, seat: 0, difficulty }
    }
  }
}
