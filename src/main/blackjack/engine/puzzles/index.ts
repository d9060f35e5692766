import { rewound, type GamePuzzles } from '../../../table/engine/game-puzzles'
import { findLeaks } from '../leaks'
import { drawPuzzle } from './bank'
import { price } from './price'

export const blackjackPuzzles: GamePuzzles<'blackjack'> = {
  create: drawPuzzle,
  reply(request, readResource) {
    const { transcript, move } = request
    const explanation = { ...price(request, readResource), played: move }
    return {
      moves: [...transcript.moves, move],
      verdict: { solved: move === explanation.advice.best, explanation },
    }
  },
  mistakesIn: ({ mistakes }, game) =>
    mistakes.map(({ index, move, total, cost }) => ({
      ...rewound(game, index),
      move,
      cost,
      kind: `${move} ${total.soft ? 'soft' : 'hard'} ${total.points}` as const,
    })),
  // With no games to judge, the chart of leaks holds Hard's play alone.
  chart: (readResource) => findLeaks([], readResource).chart,
}
