import { deflateRawSync, inflateRawSync } from 'node:zlib'
import type { MatchReport, PlayedGame } from '../../../shared/arena/types'
import type { GameId, Move } from '../../../shared/games'
import type { Transcript } from '../../../shared/table/results'
import type { Seat } from '../../../shared/table/seats'
import { gameOf } from '../../games'
import { Random } from '../../platform/random'
import { replay } from '../../table/engine/rules'

/** About 3.8 million rounds of blackjack, or 670,000 duels. */
const MAX_BYTES = 2 ** 24
const END_OF_GAME = 255

type RecordedMatch = Pick<MatchReport, 'game' | 'seed' | 'fairDeals' | 'moves'>

/** The generator of a match's deals. Saved matches are replayed from it, so it must never change. */
export function deckOf(seed: number): Random {
  return new Random(seed, 'deck')
}

/** Keeps a match's moves, a byte each: the move's index among the game's answers, and then a mark after each game. */
export class MoveRecorder {
  /** The system gives it memory only as it is written. */
  private readonly bytes = Buffer.allocUnsafeSlow(MAX_BYTES)
  private length = 0
  private isFull = false

  constructor(private readonly answers: readonly Move<GameId>[]) {}

  addGame(moves: readonly Move<GameId>[]): void {
    this.isFull ||= this.length + moves.length >= MAX_BYTES
    if (this.isFull) return
    for (const move of moves) this.bytes[this.length++] = this.answers.indexOf(move)
    this.bytes[this.length++] = END_OF_GAME
  }

  /** Deflated, in base64. */
  encode(): string {
    return deflateRawSync(this.bytes.subarray(0, this.length), { level: 1 }).toString('base64')
  }
}

/** The recorded games of a match, from game `from` on. One that a fault ended stops short. */
export function* transcriptsOf(match: RecordedMatch, from = 1): Generator<Transcript, void> {
  const { rules, arena } = gameOf(match.game)
  const bytes = inflateRawSync(Buffer.from(match.moves, 'base64'), { maxOutputLength: MAX_BYTES })
  const deck = deckOf(match.seed)
  const gamesPerDeal = match.fairDeals ? 2 : 1
  let deal: Transcript['deal'] = null
  for (
    let game = 0, start = 0, end;
    (end = bytes.indexOf(END_OF_GAME, start)) >= 0;
    game++, start = end + 1
  ) {
    const copy = game % gamesPerDeal
    if (copy === 0) deal = rules.deal(deck)
    if (game + 1 < from) continue
    const first = ((Math.floor(game / gamesPerDeal) + copy) % 2) as Seat
    yield { deal, first, moves: Array.from(bytes.subarray(start, end), (index) => arena.answers[index]) }
  }
}

/** Undefined if the match has no such game, or it came after the record was full. */
export function playedGame(
  match: RecordedMatch & Pick<MatchReport, 'kept'>,
  number: number,
): PlayedGame | undefined {
  const kept = match.kept.find((game) => game.number === number)
  if (kept) return kept
  const [transcript] = transcriptsOf(match, number)
  if (!transcript) return undefined
  const { rules } = gameOf(match.game)
  const end = replay(rules, transcript)
  const result = { winner: rules.winner(end), points: rules.points(end) }
  return { number, transcript, result, faulted: [false, false] }
}
