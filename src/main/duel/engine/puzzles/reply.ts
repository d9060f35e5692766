import { MISTAKES } from '../../../../shared/duel/analysis'
import type { DuelExplanation } from '../../../../shared/duel/puzzle-schema'
import type { Position } from '../../../../shared/puzzles/types'
import type { ReadResource } from '../../../table/engine/bot'
import { rewound, type PuzzleMove, type PuzzleReply } from '../../../table/engine/game-puzzles'
import { replay } from '../../../table/engine/rules'
import { strongPlay } from '../coach'
import { roundStateOf } from '../round-states'
import { duel } from '../rules'
import { bookSolver } from '../solver/book'
import type { RoundState } from '../solver/round-matrix'
import { afterRound, bestResistance, safestCard, winningCards } from './certainty'

/** The least cost that the review calls a mistake of any kind. */
const MISTAKE_COST = Math.min(...MISTAKES.map(({ cost }) => cost))

function roundStateAt({ transcript, seat }: Position<'duel'>): RoundState {
  return roundStateOf(replay(duel, transcript), seat)
}

function explain(state: RoundState, played: number): DuelExplanation {
  const winners = winningCards(state)
  const cards = state.mine.map((card) => ({
    card,
    refutedBy: winners.includes(card) ? null : bestResistance(state, card),
  }))
  return { judgedBy: 'certainty', played, cards }
}

function roundAgainstResistance(state: RoundState, card: number): { moves: number[]; next: RoundState } {
  const reply = bestResistance(state, card)
  return { moves: state.attacking ? [card, reply] : [reply, card], next: afterRound(state, card, reply) }
}

/** The rest of the duel, with the player's safest cards. */
function playOut(state: RoundState): number[] {
  if (state.mine.length === 0) return []
  const { moves, next } = roundAgainstResistance(state, safestCard(state))
  return [...moves, ...playOut(next)]
}

/** The duel goes on while the win is certain. After a wrong card, or with one card left, it is played to its end. */
export function replyWithResistance(request: PuzzleMove<'duel'>): PuzzleReply<'duel'> {
  const { transcript, startMoves, move } = request
  const state = roundStateAt(request)
  const { moves: round, next } = roundAgainstResistance(state, move)
  // The card that lay face down gives way to the one that resists best.
  const moves = [...(state.attacking ? transcript.moves : transcript.moves.slice(0, -1)), ...round]
  const solved = winningCards(state).includes(move)
  if (solved && next.mine.length > 1) return { moves: next.attacking ? moves : [...moves, next.theirs[0]] }
  const explanation = solved
    ? explain(roundStateAt(rewound(request, startMoves)), moves[startMoves])
    : explain(state, move)
  return { moves: [...moves, ...playOut(next)], verdict: { solved, explanation } }
}

/** One card, judged as the review judges it: by its cost against strong play, and not by the card that it meets. */
export function replyWithChances(
  request: PuzzleMove<'duel'>,
  readResource: ReadResource,
): PuzzleReply<'duel'> {
  const { transcript, move } = request
  const state = roundStateAt(request)
  const [mine, theirs] = strongPlay(bookSolver(readResource), state)
  const defence = state.theirs[theirs.mix.indexOf(Math.max(...theirs.mix))]
  const cards = mine.cards.map(({ card, share, cost }) => ({ card, share, cost: Math.round(cost * 10) / 10 }))
  return {
    moves: [...transcript.moves, move, ...(state.attacking ? [defence] : [])],
    verdict: {
      solved: cards[state.mine.indexOf(move)].cost < MISTAKE_COST,
      explanation: { judgedBy: 'chances', played: move, cards },
    },
  }
}
