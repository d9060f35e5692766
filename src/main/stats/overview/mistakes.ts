import type { GameEntry } from '../../../shared/archive/schema'
import { GAME_SCHEMAS } from '../../../shared/games'
import type { Mistake } from '../../../shared/puzzles/types'
import { ONE_WIN } from '../../../shared/stats/categories'
import type { RecurringMistake } from '../../../shared/stats/overview'
import type { HistoryReader } from '../../archive/history-reader'
import type { Row } from '../../archive/rows'
import { mistakeKey } from '../../puzzles/progress'
import { rewound } from '../../table/engine/game-puzzles'

/** How many of the latest games with a mistake are searched for one that is still to be put right. */
const EXAMPLES = 16

/** Adds up each game's costliest mistake by its kind. */
export class Mistakes {
  private readonly byKind: (Omit<RecurringMistake, 'example'> & { positions: number[] })[]

  constructor(private readonly reader: HistoryReader) {
    this.byKind = GAME_SCHEMAS[reader.game].mistakeKinds.map((kind) => ({
      kind,
      games: 0,
      cost: 0,
      positions: [],
    }))
  }

  add(row: Row, position: number): void {
    if (row.mistakeKind < 0) return
    const sum = this.byKind[row.mistakeKind]
    sum.cost += row.mistakeCost
    sum.positions[sum.games++ % EXAMPLES] = position
  }

  /** `corrected` are the keys of the mistakes that the player has put right in puzzles. */
  costliest(corrected: readonly string[]): RecurringMistake | null {
    const worst = this.byKind
      .filter(({ games }) => games > 1)
      .sort((a, b) => b.cost - a.cost)
      .at(0)
    if (!worst) return null
    const { positions, ...sum } = worst
    const examples = positions.toSorted((a, b) => b - a).flatMap((position) => this.mistakeAt(position))
    return {
      ...sum,
      example: examples.find((example) => !corrected.includes(mistakeKey(example))) ?? examples[0],
    }
  }

  private mistakeAt(position: number): Mistake[] {
    const { transcript, seat, mistake } = this.reader.entryAt(position) as GameEntry
    if (!mistake) return []
    const { index, cost } = mistake
    return [
      {
        ...rewound({ transcript, seat }, index),
        move: transcript.moves[index],
        cost: (100 * cost) / ONE_WIN,
      },
    ]
  }
}
