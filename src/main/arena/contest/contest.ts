import type { ContestSummary } from '../../../shared/arena/contests'
import { distinctFaults } from '../../../shared/arena/faults'
import type {
  BotSummary,
  MatchReport,
  MatchSummary,
  Seating,
  TournamentMatch,
} from '../../../shared/arena/types'
import { groupBy, sumBy } from '../../../shared/platform/collections'
import { Refusal } from '../../../shared/platform/refusal'
import { bySeat } from '../../../shared/table/seats'
import { gameOf } from '../../games'
import { newId } from '../../platform/ids'
import { namesOf } from '../engine/names'
import { crossTableOf, standingsOf } from '../engine/standings'
import type { Pairing } from '../engine/tournament'
import type { ContestFolder } from './contest-folder'
import { pairingsOf, type ContestPlan } from './plan'
import { matchSummary } from './schemas'

/** A contest and its results so far. A match's logs and games stay in memory only until they are on disk. */
export class Contest {
  readonly id: string
  readonly pairings: readonly Pairing[]
  /** Why it, or a part of it, could not be saved. */
  saveError: unknown
  private readonly unsaved = new Map<number, MatchReport>()
  private writing = Promise.resolve()

  /** `results` are by the pairing's index. */
  constructor(
    public plan: ContestPlan,
    private readonly folder: ContestFolder | null = null,
    readonly results = new Map<number, MatchSummary>(),
  ) {
    this.id = folder?.id ?? newId()
    this.pairings = pairingsOf(plan)
  }

  get names(): string[] {
    return namesOf(this.plan.entrants.map(({ contestant }) => contestant))
  }

  get bots(): Pick<BotSummary, 'name' | 'builtIn'>[] {
    return this.names.map((name, index) => {
      const { contestant } = this.plan.entrants[index]
      return { name, builtIn: 'builtIn' in contestant ? contestant.builtIn : null }
    })
  }

  get isSaved(): boolean {
    return this.folder !== null && this.saveError === undefined
  }

  get isFinished(): boolean {
    return this.pairings.every((_, pairing) => this.hasFinished(pairing))
  }

  /** Those that have begun, in the order of the pairings. */
  get matches(): TournamentMatch[] {
    const { names } = this
    return this.begun().map(([pairing, match]) => this.seated(match, pairing, names))
  }

  /** Keeps other programs from resuming or deleting it meanwhile. */
  async whileRunning<T>(play: () => Promise<T>): Promise<T> {
    const unmark = this.folder?.markRunning()
    return play().finally(unmark)
  }

  hasFinished(pairing: number): boolean {
    return this.results.has(pairing) && !this.results.get(pairing)?.stoppedEarly
  }

  /** Takes the place of an earlier try that was stopped. It is written in the background. */
  add(pairing: number, report: MatchReport): void {
    const { folder } = this
    // Parsing leaves out the logs and the games.
    const summary = matchSummary.parse(report)
    this.results.set(pairing, summary)
    this.unsaved.set(pairing, report)
    if (!folder) return
    this.write(async () => {
      await folder.writeMatch(pairing, report, summary)
      this.unsaved.delete(pairing)
    })
  }

  /** Resolves once every match is on disk, or has failed to get there. */
  flush(): Promise<void> {
    this.write(async () => void (this.isFinished && this.isSaved && (await this.folder?.markFinished())))
    return this.writing
  }

  /** One of `matches`, with its logs and its games. */
  async matchReport(index: number): Promise<MatchReport & Seating> {
    const [pairing] = this.begun()[index] ?? []
    const report =
      pairing === undefined ? null : (this.unsaved.get(pairing) ?? (await this.folder?.readMatch(pairing)))
    if (!report) throw new Refusal('missing')
    return this.seated(report, pairing, this.names)
  }

  summary(): ContestSummary {
    const { id, names, bots, matches, pairings } = this
    const { date, game, kind, seed, games, fairDeals, entrants, rejected } = this.plan
    const bySource = groupBy(entrants.keys(), (index) => entrants[index].sourceId)
    return {
      ...{ id, date, game, kind, names, bots, seed, games, fairDeals, rejected },
      finishedMatches: matches.filter(({ stoppedEarly }) => !stoppedEarly).length,
      totalMatches: pairings.length,
      isRunning: this.folder?.isRunning ?? false,
      totalGames: sumBy(matches, (match) => match.games),
      levelMargin: gameOf(game).arena.levelMargin,
      saved: this.isSaved,
      contestants: entrants.map(({ file, botRef }, index) => ({
        ...bots[index],
        fileName: file?.name ?? null,
        botRef: botRef ?? null,
        version: file?.version ?? null,
        faults: distinctFaults(matches, index),
      })),
      identical: [...bySource.values()].filter((same) => same.length > 1),
      standings: standingsOf(names, matches, fairDeals),
      crossTable: crossTableOf(names.length, matches),
    }
  }

  private begun(): [pairing: number, match: MatchSummary][] {
    return [...this.results].filter(([pairing]) => pairing < this.pairings.length).sort(([a], [b]) => a - b)
  }

  private seated<T extends MatchSummary>(match: T, pairing: number, names: readonly string[]): T & Seating {
    const { contestants } = this.pairings[pairing]
    const bots = bySeat((seat) => ({ ...match.bots[seat], name: names[contestants[seat]] }))
    return { ...match, contestants, bots }
  }

  private write(step: () => Promise<void>): void {
    this.writing = this.writing.then(step).catch((error) => void (this.saveError = error))
  }
}
