// Adds another computer's history of one game to the same player's here, with each entry counted once.
import type { Entry, Gap, History } from '../../shared/archive/schema'
import type { GameId } from '../../shared/games'
import type { Player } from '../../shared/players/profile-schema'
import { TALLY_KINDS } from '../../shared/stats/categories'
import type { GameTotals } from '../../shared/stats/totals-schema'
import { compareEntries, isGame, opponentNumber, withoutMissingParts } from '../archive/history'
import { HistoryReader } from '../archive/history-reader'
import type { PartFiles } from '../archive/part-files'
import { PartWriter } from '../archive/part-writer'
import { Row } from '../archive/rows'
import type { LongTask } from '../platform/long-task'
import { Counter } from '../stats/counter'
import { Ratings } from '../stats/overview/ratings'
import { isComplete, recount, totalsOnly } from '../stats/recount'

type Side = 'here' | 'file'

/** What a merge would add. */
export interface Comparison {
  games: number
  historyOnly: number
  totalsOnly: number
  /** The order of the first entry that one side lacks. */
  firstDifference: number
}

/** Both sides' entries in order, with the side that alone has each. */
function* joined(here: Iterator<Entry>, file: Iterator<Entry>): Generator<{ entry: Entry; only?: Side }> {
  let [own, theirs] = [here.next(), file.next()]
  while (!own.done || !theirs.done) {
    const order = own.done ? 1 : theirs.done ? -1 : compareEntries(own.value, theirs.value)
    if (order === 0) yield { entry: own.value }
    else yield order < 0 ? { entry: own.value, only: 'here' } : { entry: theirs.value, only: 'file' }
    if (order <= 0) own = here.next()
    if (order >= 0) theirs = file.next()
  }
}

export class HistoryMerge {
  private readonly histories: Record<Side, History>
  /**
   * Whose totals the other side's entries are added to. Games that are only in totals cannot be matched, so just one
   * side's can be kept. It is this computer's, unless only the file has any.
   */
  private readonly base: Side

  constructor(
    private readonly files: PartFiles,
    private readonly game: GameId,
    private readonly players: Record<Side, Player>,
    /** False if they were matched by name, and so began apart. */
    private readonly shareOrigin: boolean,
  ) {
    this.histories = {
      here: withoutMissingParts(players.here.histories[game]),
      file: players.file.histories[game],
    }
    const isWhole = (side: Side): boolean => isComplete(players[side].totals[game], this.histories[side])
    this.base = isWhole('here') && !isWhole('file') ? 'file' : 'here'
  }

  /** The task advances by entries. */
  async compare(task: LongTask): Promise<Comparison> {
    const found = { games: 0, historyOnly: 0, totalsOnly: 0, firstDifference: Infinity }
    const gaps = this.gaps()
    const [here, file] = (['here', 'file'] as const).map((side) => this.totalsOnly(side))
    if (this.base === 'file') found.games = file
    else if (file !== here) found.totalsOnly = file
    for (const { entry, only } of this.entriesAfter(-1)) {
      await task.advance()
      if (!only) continue
      const fillsGap = only !== this.base && this.fill(gaps, entry)
      if (only === 'file' || this.base === 'file')
        found.firstDifference = Math.min(found.firstDifference, entry.order)
      if (!isGame(entry)) continue
      if (only === 'file') found.games++
      if (fillsGap && only === 'file') found.historyOnly++
      if (fillsGap && only === 'here') found.games--
    }
    return found
  }

  /** Changes the player here. Only the parts from the first difference on are written again. */
  async apply(everyone: readonly Player[], comparing: LongTask, task: LongTask): Promise<void> {
    const { game, histories, players } = this
    const { games, firstDifference } = await this.compare(comparing)
    const starred = [...new Set([...histories.here.starred, ...histories.file.starred])]
    players.here.histories[game].starred = starred
    if (games === 0 && firstDifference === Infinity) return

    const kept = histories.here.parts.filter(({ last }) => last < firstDifference)
    const numbers = histories.file.opponents.map((opponent) => opponentNumber(histories.here, opponent))
    const counter = new Counter(
      game,
      structuredClone(players[this.base].totals[game]),
      histories.here.opponents,
      everyone,
    )
    const writer = new PartWriter(this.files, game)
    const gaps = this.gaps()
    for (const { entry: found, only } of this.entriesAfter(kept.at(-1)?.last ?? -1)) {
      const entry = only === 'file' ? { ...found, opponent: numbers[found.opponent] } : found
      if (only && only !== this.base && !this.fill(gaps, entry)) counter.add(Row.of(game, entry))
      await writer.add(entry)
      await task.advance()
    }
    const parts = [...kept, ...(await writer.finish())]
    const history = {
      ...histories.here,
      parts,
      pending: [],
      starred,
      gaps: gaps.filter(({ entries }) => entries > 0),
    }
    players.here.histories[game] = history
    players.here.totals[game] = await this.inOrderOfPlay(counter.totals, everyone)
  }

  private totalsOnly(side: Side): number {
    return totalsOnly(this.players[side].totals[this.game], this.histories[side]).games
  }

  private gaps(): Gap[] {
    return structuredClone(this.histories[this.base].gaps)
  }

  /** Whether the totals may count the entry already. Those that format 1 dropped can only be in a copy of its data. */
  private fill(gaps: Gap[], { order }: Entry): boolean {
    const gap = gaps.find(
      ({ from, to, entries }) =>
        entries > 0 && order >= from && order <= to && (from > 0 || this.shareOrigin),
    )
    if (gap) gap.entries--
    return gap !== undefined
  }

  private *entriesAfter(order: number): ReturnType<typeof joined> {
    const [here, file] = Object.values(this.histories).map(({ parts, pending }) =>
      this.files.entries({ parts: parts.filter(({ last }) => last > order), pending }),
    )
    for (const found of joined(here, file)) if (found.entry.order > order) yield found
  }

  /** Streaks, charts and the rating depend on the order of the games, so they are counted again as far as the history allows. */
  private async inOrderOfPlay(added: GameTotals, everyone: readonly Player[]): Promise<GameTotals> {
    const { game, players } = this
    const history = players.here.histories[game]
    const reader = new HistoryReader({ player: players.here, game, history }, this.files)
    const recounted = await recount(reader, everyone)
    const totals = isComplete(added, history) ? recounted : added
    for (const kind of totals === added ? TALLY_KINDS : []) {
      const [old, now] = [players[this.base].totals[game].streaks[kind], recounted.streaks[kind]]
      if (now.latest.length === 0) continue
      totals.streaks[kind] = {
        ...now,
        wins: Math.max(now.wins, old.wins),
        losses: Math.max(now.losses, old.losses),
      }
    }

    const ratings = new Ratings(reader)
    await reader.scan((row) => {
      for (let index = 0; index < row.count; index++) ratings.add(row.moveTo(index))
    })
    // A damaged entry may have been the first win over a level.
    const before = Object.values(players).map((player) => player.totals[game].standing)
    const beaten = [ratings.standing, ...before].flatMap((standing) => standing?.beaten ?? [])
    const standing = ratings.standing ?? before.find(Boolean)
    return standing ? { ...totals, standing: { ...standing, beaten: [...new Set(beaten)] } } : totals
  }
}
