import { setImmediate as breathe } from 'node:timers/promises'
import { botNameOf, type BotMove, type BotText } from '../../shared/arena/bot-files'
import {
  afterMove,
  type ContestKind,
  type ContestOrder,
  type ContestResult,
  type Entrant,
  type Entry,
  type Obstacle,
} from '../../shared/arena/contests'
import {
  isTypeScript,
  type Contest,
  type Contestant,
  type TournamentMatch,
  type TournamentOrder,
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

const EVERYTHING = { log: true, times: true }

/** The contests of the Arena screen. Their full reports stay here, and the page is sent only what it shows. */
export class Contests {
  private readonly last = new Map<
    `${GameId} ${ContestKind}`,
    { report: TournamentReport; entrants: Entrant[] }
  >()
  /** The entrants of the contest that is under way, who may be renamed before it ends. */
  private running?: { game: GameId; entrants: Entrant[] }

  constructor(private readonly bots: Pick<BotLibrary, 'read' | 'onMove'>) {
    bots.onMove((move) => this.follow(move))
  }

  async run(
    { game, entrants, games, ...order }: ContestOrder,
    controls: ArenaControls,
  ): Promise<ContestResult> {
    const running = (this.running = { game, entrants })
    const contestants: Contestant[] = []
    const versions: (string | null)[] = []
    const obstacles: Obstacle[] = []
    for (const entrant of entrants) {
      const { kind, id } = entrant
      const text = this.textOf(game, entrant)
      if (!text.ok) obstacles.push({ entrant, failure: text.failure })
      else if (kind === 'builtIn') contestants.push({ builtIn: id })
      else contestants.push({ name: id, source: text.source, typescript: isTypeScript(id) })
      versions.push(text.ok && kind === 'own' ? text.version : null)
      await breathe()
    }
    if (obstacles.length > 0) return { ok: false, obstacles }

    const kind = entrants.length === 2 ? 'match' : 'tournament'
    const play = kind === 'match' ? runLoneMatch : runTournament
    const played = await play({ game, contestants, games, seed: order.seed ?? freshSeed() }, controls)
    if (!played.ok) {
      const refused = played.refusals.map(({ contestant, error }) => ({
        entrant: entrants[contestant],
        error,
      }))
      return { ok: false, obstacles: refused }
    }

    const { report } = played
    const { seed, standings, crossTable, matches } = report
    running.entrants.forEach(({ id }, index) => id !== entrants[index].id && rename(report, index, id))
    this.last.set(`${game} ${kind}`, { report, entrants: running.entrants })
    const entries = running.entrants.map((entrant, index) => ({
      ...entrant,
      name: report.names[index],
      version: versions[index],
      faults: distinctFaults(matches, index),
    }))
    return { ok: true, summary: { game, kind, games, seed, entries, standings, crossTable } }
  }

  match(game: GameId, kind: ContestKind, index: number): TournamentMatch {
    const match = this.report(game, kind).matches.at(index)
    if (!match) throw new Refusal('missing')
    return match
  }

  csv(game: GameId, kind: ContestKind, table: 'standings' | 'matches'): string {
    const report = this.report(game, kind)
    return table === 'standings' ? standingsCsv(report) : matchesCsv(report.matches)
  }

  /** The command line's JSON, with logs and times, in pieces that each take a moment to make. */
  json(game: GameId, kind: ContestKind): Iterable<string> {
    const report = this.report(game, kind)
    if (kind === 'tournament') return jsonPieces(tournamentData(report, EVERYTHING))
    return [JSON.stringify(matchData(report.matches[0], EVERYTHING)), '\n']
  }

  private report(game: GameId, kind: ContestKind): TournamentReport {
    const report = this.last.get(`${game} ${kind}`)?.report
    if (!report) throw new Refusal('missing')
    return report
  }

  private follow(move: BotMove): void {
    const moved = (entrants: Entrant[]): Entrant[] => entrants.map((entrant) => afterMove(entrant, move))
    if (this.running?.game === move.game) this.running.entrants = moved(this.running.entrants)
    for (const contest of this.last.values()) {
      if (contest.report.game !== move.game) continue
      const index = contest.entrants.findIndex((entrant) => afterMove(entrant, move) !== entrant)
      if (index >= 0) rename(contest.report, index, move.to)
      contest.entrants = moved(contest.entrants)
    }
  }

  private textOf(game: GameId, { kind, id }: Entrant): BotText {
    if (kind === 'own') return this.bots.read(game, id)
    const builtIn = kind === 'builtIn' && arenaBots(game).some((spec) => spec.id === id)
    const source = kind === 'sample' ? sampleBots(game).get(id) : builtIn ? '' : undefined
    return source === undefined ? { ok: false, failure: 'missing' } : { ok: true, source, version: '' }
  }
}

/** Unlike a tournament's matches it plays on the seed as given, so that the command line repeats it. */
async function runLoneMatch(
  order: TournamentOrder,
  controls: ArenaControls,
): Promise<Contest<TournamentReport>> {
  const [first, second] = order.contestants
  const played = await runMatch({ ...order, contestants: [first, second] }, controls)
  if (!played.ok) return played
  return { ok: true, report: tournamentReport(order, [{ ...played.report, contestants: [0, 1] }]) }
}

function rename({ names, standings, matches }: TournamentReport, contestant: number, id: string): void {
  const name = (names[contestant] = botNameOf(id))
  for (const row of standings) if (row.contestant === contestant) row.name = name
  for (const { contestants, bots } of matches) {
    if (contestants.includes(contestant)) bots[contestants.indexOf(contestant)].name = name
  }
}

function distinctFaults(matches: readonly TournamentMatch[], contestant: number): Entry['faults'] {
  const found = new Map<string, Entry['faults'][number]>()
  matches.forEach(({ contestants, bots }, match) => {
    for (const fault of bots[contestants.indexOf(contestant)]?.faults ?? []) {
      const key = `${fault.cause} ${fault.line}`
      if (!found.has(key)) found.set(key, { ...fault, match })
    }
  })
  return [...found.values()]
}

function* jsonPieces(data: object): Iterable<string> {
  const { matches, ...results } = data as { matches: object[] }
  yield `${JSON.stringify(results).slice(0, -1)},"matches":[`
  for (const [index, match] of matches.entries()) yield `${index > 0 ? ',' : ''}\n${JSON.stringify(match)}`
  yield ']}\n'
}
