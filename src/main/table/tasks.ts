import type { GameId, Move, View } from '../../shared/games'
import type { Seat } from '../../shared/table/seats'
import { gameOf } from '../games'
import { Random } from '../platform/random'
import type { Thread } from '../platform/threads/thread'
import { puzzlesOf } from '../puzzle-games'
import { readResource } from '../resources'
import type { BotInputs } from './engine/bot'
import type { ReviewRequest } from './engine/card-game'
import type { PuzzleMove } from './engine/game-puzzles'

interface SeatView {
  game: GameId
  seat: Seat
  view: View<GameId>
}

interface BotRequest extends SeatView, Pick<BotInputs<GameId>, 'habits' | 'inheritedMoves'> {
  bot: string
  seed: number
}

/** The bot is made afresh for each move, so a restart or a crashed worker changes nothing in its play. */
function botMove({ game, bot, view, seed, ...inputs }: BotRequest): Move<GameId> {
  const spec = gameOf(game).bots.find(({ id }) => id === bot)
  if (!spec) throw new Error(`There is no bot called ${bot}`)
  return spec.create({ ...inputs, random: new Random(seed), readResource }).move(view)
}

/** The work that a table needs done off the main thread: bots' moves, advice, reviews and puzzles. */
export const tableTasks = {
  botMove,
  warmUp: (game: GameId) => gameOf(game).coach.warmUp?.(readResource),
  advise: ({ game, view, seat }: SeatView) => gameOf(game).coach.advise(view, seat, readResource),
  review: ({ game, ...request }: ReviewRequest<GameId> & { game: GameId }) =>
    gameOf(game).coach.review(request, readResource),
  puzzleReply: ({ game, ...move }: PuzzleMove & { game: GameId }) =>
    puzzlesOf(game).reply(move, readResource),
  puzzleChart: (game: GameId) => puzzlesOf(game).chart?.(readResource) ?? null,
}

export type TableThread = Pick<Thread<typeof tableTasks>, 'call'>
