import { MISTAKES } from '../../../../shared/duel/analysis'
import { rewound, type GamePuzzles } from '../../../table/engine/game-puzzles'
import { createPuzzle } from './create'
import { replyWithChances, replyWithResistance } from './reply'

export const duelPuzzles: GamePuzzles<'duel'> = {
  create: createPuzzle,
  reply: (move, readResource) =>
    move.isRetry ? replyWithChances(move, readResource) : replyWithResistance(move),
  mistakesIn: ({ rounds }, game) =>
    rounds.flatMap(({ yours: { card, cost, grade } }, round) => {
      if (!MISTAKES.some((mistake) => mistake.grade === grade)) return []
      const attacked = (game.transcript.first === game.seat) === (round % 2 === 0)
      return [{ ...rewound(game, 2 * round + (attacked ? 0 : 1)), move: card, cost }]
    }),
}
