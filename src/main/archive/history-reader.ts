import type { Entry, GameEntry, History, Part } from '../../shared/archive/schema'
import type { GameId } from '../../shared/games'
import type { HistoryEntry } from '../../shared/stats/types'
import type { Occupant } from '../../shared/table/schemas'
import { pairFor } from '../../shared/table/seats'
import { LongTask } from '../platform/long-task'
import { headStartOf } from '../table/lifecycle'
import type { OwnedHistory } from './history'
import { parseLine } from './lines'
import type { PartFiles } from './part-files'
import { encodeRows, Row } from './rows'

/** A row's position holds the number of its part and its index there. No part has this many rows. */
const POSITIONS_A_PART = 2 ** 20

/** Reads a history as it was when this was made, whatever is played or archived meanwhile. */
export class HistoryReader {
  readonly game: GameId
  readonly opponents: readonly Occupant[]
  readonly starred: ReadonlySet<number>
  private readonly owner: Occupant
  private readonly parts: Part[]
  private readonly pending: History['pending']

  constructor(
    { player, game, history }: OwnedHistory,
    private readonly files: PartFiles,
    private readonly rowsOf: PartFiles['rows'] = (game, part) => files.rows(game, part),
  ) {
    this.game = game
    this.owner = { kind: 'person', id: player.id }
    this.opponents = history.opponents
    this.starred = new Set(history.starred)
    this.parts = history.parts.filter(({ missing }) => !missing)
    this.pending = [...history.pending]
  }

  /**
   * Visits the rows a part at a time, oldest first. A row's position is `start` plus its index. The visitor has
   * the loop, so that V8 compiles one for each kind of scan. Parts that end before `since` are skipped.
   */
  async scan(visit: (row: Row, start: number) => void, since = 0): Promise<void> {
    const task = new LongTask()
    for (let number = 0; number <= this.parts.length; number++) {
      // No entry finished later than its order.
      if (number < this.parts.length && this.parts[number].last < since) continue
      visit(this.rowsAt(number), number * POSITIONS_A_PART)
      await task.advance()
    }
  }

  entryAt(position: number): Entry {
    const [number, index] = [Math.floor(position / POSITIONS_A_PART), position % POSITIONS_A_PART]
    if (number === this.parts.length) return this.pending[index]
    return this.files.entryAt(this.parts[number], this.rowsAt(number).moveTo(index).offset)
  }

  /** The row must be a game's. */
  gameAt(position: number): HistoryEntry {
    return this.describe(this.entryAt(position) as GameEntry)
  }

  /** Newest first. It reads a part whole, which for many games is quicker than `gameAt`. */
  *latestGames(meets: (row: Row) => boolean = () => true): Generator<HistoryEntry, undefined> {
    for (let number = this.parts.length; number >= 0; number--) {
      const row = this.rowsAt(number)
      let lines: string[] | undefined
      for (let index = row.count - 1; index >= 0; index--) {
        if (row.moveTo(index).isMatch || !meets(row)) continue
        const part = this.parts.at(number)
        const entry = part ? parseLine((lines ??= this.files.lines(part))[index]) : this.pending[index]
        yield this.describe(entry as GameEntry)
      }
    }
  }

  private describe({
    id,
    order,
    finishedAt,
    opponent,
    seat,
    transcript,
    result,
    ...entry
  }: GameEntry): HistoryEntry {
    const { game } = this
    return {
      id,
      order,
      finishedAt,
      game,
      seat,
      seats: pairFor(seat, this.owner, this.opponents[opponent]),
      transcript,
      result,
      conceded: entry.conceded ?? null,
      coached: entry.coached ?? false,
      headStart: headStartOf({ game, transcript }),
      review: entry.review ?? null,
      starred: this.starred.has(order),
    }
  }

  private rowsAt(number: number): Row {
    const part = this.parts.at(number)
    return new Row(part ? this.rowsOf(this.game, part) : encodeRows(this.game, this.pending))
  }
}
