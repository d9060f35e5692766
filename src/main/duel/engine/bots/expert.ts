import { other } from '../../../../shared/table/seats'
import type { BotSpec } from '../../../table/engine/bot'
import { Exploiter } from '../exploiter'
import { learn, NO_HABITS } from '../habits'
import { bookSolver } from '../solver/book'
import { sampleIndex } from './sample-index'

export const expert: BotSpec<'duel'> = {
  id: 'expert',
  face: 'thoth',
  learns: true,
  create({ seat, random, readResource, habits = NO_HABITS, inheritedMoves = 0 }) {
    const solver = bookSolver(readResource)
    let exploiter = new Exploiter(solver, seat, habits, Math.ceil(inheritedMoves / 2))
    return {
      move: (view) => view.hands[seat][sampleIndex(exploiter.mix(view), random)],
      onResult(_result, { rounds }) {
        habits = learn(habits, rounds, other(seat))
        exploiter = new Exploiter(solver, seat, habits)
      },
    }
  },
}
