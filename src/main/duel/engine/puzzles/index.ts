import { MISTAKES, mostAdvised } from '../../../../shared/duel/analysis'
import { STAGES } from '../../../../shared/duel/progress'
import { DUEL_CARDS } from '../../../../shared/duel/types'
import { rewound, type GamePuzzles } from '../../../table/engine/game-puzzles'
import { createPuzzle } from './create'
import { replyWithChances, replyWithResistance } from './reply'

export const duelPuzzles: GamePuzzles<'duel'> = {
  create: createPuzzle,
  reply: (move, readResource) =>
    move.isRetry ? replyWithChances(move, readResource) : replyWithResistance(move),
  mistakesIn: ({ rounds }, game) =>
    rounds.flatMap(({ yours: { card, cost, grade, cards } }, round) => {
      if (!MISTAKES.some((mistake) => mistake.grade === grade)) return []
      const attacked = (game.transcript.first === game.seat) === (round % 2 === 0)
      const side = card > mostAdvised(cards).card ? 'high' : 'low'
      const stage = STAGES[Math.floor((round * STAGES.length) / DUEL_CARDS)]
      const kind = `${attacked ? 'attack' : 'defence'} ${side} ${stage}` as const
      return [{ ...rewound(game, 2 * round + (attacked ? 0 : 1)), move: card, cost, kind }]
    }),
}
