import { setImmediate } from 'node:timers/promises'
import { botNameOf, type BotMove, type BotText } from '../../shared/arena/bot-files'
import {
  withMovedId,
  type BotRef,
  type ContestantSummary,
  type ContestKind,
  type ContestPlan,
  type ContestResult,
  type StartProblem,
} from '../../shared/arena/contests'
import {
  isTypeScript,
  type Contestant,
  type RunResult,
  type TournamentMatch,
  type TournamentPlan,
  type TournamentReport,
} from '../../shared/arena/types'
import type { GameId } from '../../shared/games'
import { Refusal } from '../../shared/platform/refusal'
import { freshSeed } from '../platform/random'
import type { BotLibrary } from './bot-library'
import { arenaBots } from './engine/built-in'
import { tournamentReport } from './engine/tournament'
import { matchData, matchesCsv, standingsCsv, tournamentData } from './exports'
import { runMatch, runTournament, type ArenaControls } from './run-contest'
import { sampleBots } from './samples'

const WITH_LOGS_AND_TIMES = { log: true, times: true }

/** The contests of the Arena screen. Their full reports stay here, and the page is sent only what it shows. */
export class Contests {
  private readonly last = new Map<
    `${GameId} ${ContestKind}`,
    { report: TournamentReport; botRefs: BotRef[] }
  >()
  /** The bots of the running contest, which may be renamed before it ends. */
  private running?: { game: GameId; botRefs: BotRef[] }

  constructor(private readonly bots: Pick<BotLibrary, 'read' | 'onMove'>) {
    bots.onMove((move) => this.applyMove(move))
  }

  async run({ game, botRefs, games, ...plan }: ContestPlan, controls: ArenaControls): Promise<ContestResult> {
    const running = (this.running = { game, botRefs })
    const contestants: Contestant[] = []
    const versions: (string | null)[] = []
    const startProblems: StartProblem[] = []
    for (const botRef of botRefs) {
      const { kind, id } = botRef
      const text = this.textOf(game, botRef)
      if (!text.ok) startProblems.push({ botRef, failure: text.failure })
      else if (kind === 'builtIn') contestants.push({ builtIn: id })
      else contestants.push({ name: id, source: text.source, typescript: isTypeScript(id) })
      versions.push(text.ok && kind === 'own' ? text.version : null)
      // Reading many large files in one go would block the main process.
      await setImmediate()
    }
    if (startProblems.length > 0) return { ok: false, startProblems }

    const kind = botRefs.length === 2 ? 'match' : 'tournament'
    const play = kind === 'match' ? runSingleMatch : runTournament
    const played = await play({ game, contestants, games, seed: plan.seed ?? freshSeed() }, controls)
    if (!played.ok) {
      const startProblems = played.loadFailures.map(({ contestant, error }) => ({
        botRef: botRefs[contestant],
        error,
      }))
      return { ok: false, startProblems }
    }

    const { report } = played
    const { seed, standings, crossTable, matches } = report
    running.botRefs.forEach(({ id }, index) => id !== botRefs[index].id && renameInReport(report, index, id))
    this.last.set(`${game} ${kind}`, { report, botRefs: running.botRefs })
    const summaries = running.botRefs.map((botRef, index) => ({
      ...botRef,
      name: report.names[index],
      version: versions[index],
      faults: distinctFaults(matches, index),
    }))
    return { ok: true, summary: { game, kind, games, seed, contestants: summaries, standings, crossTable } }
  }

  match(game: GameId, kind: ContestKind, index: number): TournamentMatch {
    const match = this.report(game, kind).matches.at(index)
    if (!match) throw new Refusal('missing')
    return match
  }

  csv(game: GameId, kind: ContestKind, content: 'standings' | 'matches'): string {
    const report = this.report(game, kind)
    return content === 'standings' ? standingsCsv(report) : matchesCsv(report.matches)
  }

  /** The command line's JSON, with logs and times, in chunks, so that a large export does not block the main process. */
  json(game: GameId, kind: ContestKind): Iterable<string> {
    const report = this.report(game, kind)
    if (kind === 'tournament') return jsonChunks(tournamentData(report, WITH_LOGS_AND_TIMES))
    return [JSON.stringify(matchData(report.matches[0], WITH_LOGS_AND_TIMES)), '\n']
  }

  private report(game: GameId, kind: ContestKind): TournamentReport {
    const report = this.last.get(`${game} ${kind}`)?.report
    if (!report) throw new Refusal('missing')
    return report
  }

  private applyMove(move: BotMove): void {
    const moved = (botRefs: BotRef[]): BotRef[] => botRefs.map((botRef) => withMovedId(botRef, move))
    if (this.running?.game === move.game) this.running.botRefs = moved(this.running.botRefs)
    for (const contest of this.last.values()) {
      if (contest.report.game !== move.game) continue
      const index = contest.botRefs.findIndex((botRef) => withMovedId(botRef, move) !== botRef)
      if (index >= 0) renameInReport(contest.report, index, move.to)
      contest.botRefs = moved(contest.botRefs)
    }
  }

  private textOf(game: GameId, { kind, id }: BotRef): BotText {
    if (kind === 'own') return this.bots.read(game, id)
    const builtIn = kind === 'builtIn' && arenaBots(game).some((spec) => spec.id === id)
    const source = kind === 'sample' ? sampleBots(game).get(id) : builtIn ? '' : undefined
    return source === undefined ? { ok: false, failure: 'missing' } : { ok: true, source, version: '' }
  }
}

/** Uses the seed as given, where a tournament derives one for each match, so that `parlour match` reproduces it. */
async function runSingleMatch(
  plan: TournamentPlan,
  controls: ArenaControls,
): Promise<RunResult<TournamentReport>> {
  const [first, second] = plan.contestants
  const played = await runMatch({ ...plan, contestants: [first, second] }, controls)
  if (!played.ok) return played
  return { ok: true, report: tournamentReport(plan, [{ ...played.report, contestants: [0, 1] }]) }
}

function renameInReport(
  { names, standings, matches }: TournamentReport,
  contestant: number,
  id: string,
): void {
  const name = (names[contestant] = botNameOf(id))
  for (const row of standings) if (row.contestant === contestant) row.name = name
  for (const { contestants, bots } of matches) {
    if (contestants.includes(contestant)) bots[contestants.indexOf(contestant)].name = name
  }
}

function distinctFaults(
  matches: readonly TournamentMatch[],
  contestant: number,
): ContestantSummary['faults'] {
  const found = new Map<string, ContestantSummary['faults'][number]>()
  matches.forEach(({ contestants, bots }, match) => {
    for (const fault of bots[contestants.indexOf(contestant)]?.faults ?? []) {
      const key = `${fault.cause} ${fault.line}`
      if (!found.has(key)) found.set(key, { ...fault, match })
    }
  })
  return [...found.values()]
}

function* jsonChunks(data: object): Iterable<string> {
  const { matches, ...results } = data as { matches: object[] }
  yield `${JSON.stringify(results).slice(0, -1)},"matches":[`
  for (const [index, match] of matches.entries()) yield `${index > 0 ? ',' : ''}\n${JSON.stringify(match)}`
  yield ']}\n'
}
