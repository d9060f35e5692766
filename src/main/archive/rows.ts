// The index of the archive: a row of fixed size for each entry, with all that a figure or a filter needs.
// A million rows are read and scanned in the time that it takes to parse some ten thousand lines.
import type { Entry } from '../../shared/archive/schema'
import { GAME_SCHEMAS, type GameId } from '../../shared/games'
import { other } from '../../shared/table/seats'
import { outcomeFor, OUTCOMES, type Outcome } from '../../shared/table/tally'
import { headStartOf } from '../table/lifecycle'
import { isGame } from './history'

/** Raise this when a row changes, and every index is built again. */
export const ROW_VERSION = 1
const ROW_BYTES = 48

/** Where each field begins. The first two have 64 bits, the next two 32, and the rest 16. */
const ORDER = 0
const FINISHED_AT = 8
const OFFSET = 16
const OPPONENT = 20
const FLAGS = 24
const OUTCOME = 26
const OWN = 28
const THEIRS = 30
const ACCURACY = 32
const MISTAKE_KIND = 34
const MISTAKE_COST = 36
const CAUSES = 38

const MATCH = 1
const MOVED_FIRST = 2
const COACHED = 4
const CONCEDED = 8
const HEAD_START = 16
const RATED = 32
const REVIEWED = 64

const NONE = -1

function flagsOf(game: GameId, entry: Entry): number {
  if (!isGame(entry)) return MATCH
  const { seat, transcript, coached, conceded, rated, causes } = entry
  return (
    (transcript.first === seat ? MOVED_FIRST : 0) |
    (coached ? COACHED : 0) |
    (conceded ? CONCEDED : 0) |
    (headStartOf({ game, transcript }) ? HEAD_START : 0) |
    (rated ? RATED : 0) |
    (causes ? REVIEWED : 0)
  )
}

/** `offsets` are where the entries' lines begin in their file. */
export function encodeRows(
  game: GameId,
  entries: readonly Entry[],
  offsets: readonly number[] = [],
): Uint8Array {
  const kinds: readonly string[] = GAME_SCHEMAS[game].mistakeKinds
  const view = new DataView(new ArrayBuffer(entries.length * ROW_BYTES))
  entries.forEach((entry, index) => {
    const at = index * ROW_BYTES
    const set = (field: number, value: number): void => view.setInt16(at + field, value, true)
    view.setFloat64(at + ORDER, entry.order, true)
    view.setFloat64(at + FINISHED_AT, entry.finishedAt, true)
    view.setInt32(at + OFFSET, offsets[index] ?? NONE, true)
    view.setInt32(at + OPPONENT, entry.opponent, true)
    set(FLAGS, flagsOf(game, entry))
    set(OUTCOME, OUTCOMES.indexOf(isGame(entry) ? outcomeFor(entry.seat, entry.result.winner) : entry.match))
    if (!isGame(entry)) return
    set(OWN, entry.result.points[entry.seat])
    set(THEIRS, entry.result.points[other(entry.seat)])
    set(ACCURACY, entry.review?.accuracy ?? NONE)
    set(MISTAKE_KIND, entry.mistake ? kinds.indexOf(entry.mistake.kind) : NONE)
    set(MISTAKE_COST, entry.mistake?.cost ?? 0)
    entry.causes?.forEach((amount, cause) => set(CAUSES + 2 * cause, amount))
  })
  return new Uint8Array(view.buffer)
}

/** Holds one row at a time, and is moved from each to the next so that a scan allocates nothing. */
export class Row {
  readonly count: number
  order = NaN
  finishedAt = NaN
  offset = 0
  opponent = 0
  outcome: Outcome = 'draws'
  isMatch = false
  movedFirst = false
  coached = false
  conceded = false
  hasHeadStart = false
  rated = false
  reviewed = false
  /** The player's points, and the opponent's. */
  own = 0
  theirs = 0
  /** Negative if the game has none. */
  accuracy = 0
  /** An index into the game's `mistakeKinds`, or negative if it had no mistake. */
  mistakeKind = 0
  mistakeCost = 0
  private readonly view: DataView
  private at = 0

  constructor(rows: Uint8Array) {
    this.view = new DataView(rows.buffer, rows.byteOffset, rows.byteLength)
    this.count = rows.byteLength / ROW_BYTES
  }

  static of(game: GameId, entry: Entry): Row {
    return new Row(encodeRows(game, [entry])).moveTo(0)
  }

  moveTo(index: number): this {
    const { view } = this
    const at = (this.at = index * ROW_BYTES)
    const flags = view.getInt16(at + FLAGS, true)
    this.order = view.getFloat64(at + ORDER, true)
    this.finishedAt = view.getFloat64(at + FINISHED_AT, true)
    this.offset = view.getInt32(at + OFFSET, true)
    this.opponent = view.getInt32(at + OPPONENT, true)
    this.outcome = OUTCOMES[view.getInt16(at + OUTCOME, true)]
    this.isMatch = (flags & MATCH) !== 0
    this.movedFirst = (flags & MOVED_FIRST) !== 0
    this.coached = (flags & COACHED) !== 0
    this.conceded = (flags & CONCEDED) !== 0
    this.hasHeadStart = (flags & HEAD_START) !== 0
    this.rated = (flags & RATED) !== 0
    this.reviewed = (flags & REVIEWED) !== 0
    this.own = view.getInt16(at + OWN, true)
    this.theirs = view.getInt16(at + THEIRS, true)
    this.accuracy = view.getInt16(at + ACCURACY, true)
    this.mistakeKind = view.getInt16(at + MISTAKE_KIND, true)
    this.mistakeCost = view.getInt16(at + MISTAKE_COST, true)
    return this
  }

  /** By its index in `CAUSES`. */
  cause(index: number): number {
    return this.view.getInt16(this.at + CAUSES + 2 * index, true)
  }
}
