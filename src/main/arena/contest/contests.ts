import { setImmediate } from 'node:timers/promises'
import type {
  ContestHeading,
  ContestRequest,
  ContestResult,
  ProgramToAllow,
  RejectedEntry,
} from '../../../shared/arena/contests'
import { ARENA_LIMITS } from '../../../shared/arena/types'
import type { GameId } from '../../../shared/games'
import { Refusal } from '../../../shared/platform/refusal'
import { gameOf } from '../../games'
import { freshSeed } from '../../platform/random'
import { isRejected, withoutPrograms, type Entry } from '../entries/entry'
import type { LineUp } from '../entries/line-up'
import type { Contest } from './contest'
import type { ContestStore } from './contest-store'
import type { ContestSettings } from './plan'
import { resumeContest, startContest, type ArenaControls, type ContestRun } from './run-contest'

/** The contests of the Arena screen. Their matches stay here, and the page is sent only what it shows. */
export class Contests {
  /** The hashes of the programs that the user has agreed to run. Never stored, so no file can bring consent with it. */
  private readonly allowed = new Set<string>()
  /** Each game's last trial, and its last contest that the disk refused. */
  private readonly unsaved = new Map<`${GameId} ${'trial' | 'contest'}`, Contest>()
  private lastOpened?: Contest

  constructor(
    private readonly store: ContestStore,
    readonly lineUp: LineUp,
  ) {}

  allow(hashes: readonly string[]): void {
    for (const hash of hashes) this.allowed.add(hash)
  }

  async run(request: ContestRequest, controls: ArenaControls): Promise<ContestResult> {
    const { game, botRefs, trial, withoutNewPrograms } = request
    const { arena } = gameOf(game)
    const kind = botRefs.length === 2 ? 'match' : 'tournament'
    const settings: ContestSettings = {
      game,
      kind,
      games: request.games ?? (kind === 'match' ? arena.defaultGames : null),
      fairDeals: arena.fairDeals && (trial || kind === 'tournament'),
      seed: request.seed ?? freshSeed(),
    }
    const found: (Entry | RejectedEntry)[] = []
    for (const botRef of botRefs) {
      found.push(await this.lineUp.read(game, botRef))
      // Reading many large files in one go would block the main process.
      await setImmediate()
    }
    if (found.filter((entry) => !isRejected(entry)).length > ARENA_LIMITS.contestants)
      throw new Refusal('malformed')
    const entries = withoutNewPrograms ? withoutPrograms(found, ({ hash }) => this.allowed.has(hash)) : found
    const start = async (): Promise<ContestRun> => {
      const played = await startContest(settings, entries, trial ? null : this.store, controls)
      if (trial && kind === 'match' && played.ok && played.contest.isFinished) {
        this.lineUp.keepTrial(game, played.contest.plan.entrants[0], botRefs[1], played.contest.matches[0])
      }
      return played
    }
    return this.play(entries, start, trial)
  }

  async resume(id: string, controls: ArenaControls): Promise<ContestResult> {
    const contest = await this.reopen(id)
    return this.play(contest.plan.entrants, () => resumeContest(contest, controls))
  }

  async rerun(id: string, newSeed: boolean, controls: ArenaControls): Promise<ContestResult> {
    const { plan } = await this.get(id)
    const settings = { ...plan, seed: newSeed ? freshSeed() : plan.seed }
    const entries = [...plan.entrants, ...plan.rejected]
    return this.play(entries, () => startContest(settings, entries, this.store, controls))
  }

  async list(game: GameId): Promise<ContestHeading[]> {
    const headings = await this.store.list((botKey) => this.lineUp.locate(game, botKey)?.name)
    return headings.filter((heading) => heading.game === game)
  }

  /** With the names that the user's bots have today. */
  async get(id: string): Promise<Contest> {
    const known = [this.lastOpened, ...this.unsaved.values()].find((contest) => contest?.id === id)
    return this.withCurrentNames(known ?? (this.lastOpened = await this.store.open(id)))
  }

  /** Reads it from the disk again, since the command line may have played more of it. */
  reopen(id: string): Promise<Contest> {
    this.lastOpened = undefined
    return this.get(id)
  }

  async remove(id: string): Promise<void> {
    this.lastOpened = undefined
    await this.store.remove(id)
  }

  private async play(
    entries: readonly (Entry | RejectedEntry)[],
    run: () => Promise<ContestRun>,
    isTrial = false,
  ): Promise<ContestResult> {
    const programs = entries.flatMap((entry): ProgramToAllow[] =>
      !isRejected(entry) && 'path' in entry.contestant && !this.allowed.has(entry.contestant.hash)
        ? [entry.contestant]
        : [],
    )
    if (programs.length > 0) return { state: 'needs-consent', programs }

    const played = await run()
    if (!played.ok) return { state: 'rejected', rejected: played.rejected }
    const { contest } = played
    if (contest.isSaved) this.lastOpened = contest
    else this.unsaved.set(`${contest.plan.game} ${isTrial ? 'trial' : 'contest'}`, contest)
    return { state: 'played', summary: this.withCurrentNames(contest).summary() }
  }

  private withCurrentNames(contest: Contest): Contest {
    const { plan } = contest
    const entrants = plan.entrants.map((entrant) => {
      if (entrant.botRef?.kind !== 'own' && !entrant.botKey) return entrant
      const { name, botRef } = this.lineUp.locate(plan.game, entrant.botKey) ?? {}
      return { ...entrant, botRef, contestant: { ...entrant.contestant, ...(name && { name }) } }
    })
    contest.plan = { ...plan, entrants }
    return contest
  }
}
