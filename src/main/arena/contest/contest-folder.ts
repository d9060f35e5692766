import { existsSync } from 'node:fs'
import { appendFile, cp, mkdir, readFile, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import type * as z from 'zod'
import type { MatchReport, MatchSummary, Program } from '../../../shared/arena/types'
import { Refusal } from '../../../shared/platform/refusal'
import { decode, encode } from '../../platform/storage/format'
import { writeFileSafelyAsync } from '../../platform/storage/write-file'
import { builtInEntry, isRejected, readEntry, scriptEntry } from '../entries/entry'
import { dataFilesOf } from '../programs/program-files'
import type { ContestPlan, Entrant } from './plan'
import { isMarkedRunning, markRunning } from './running-mark'
import { savedMatch, savedPlan, savedResult, type SavedPlan } from './schemas'

const PLAN = 'contest.json'
const RESULTS = 'results.jsonl'
const FINISHED = 'finished'
const RUNNING = 'running'

type SavedEntrant = SavedPlan['entrants'][number]

function withoutSource({ contestant, ...entrant }: Entrant): SavedEntrant {
  if ('builtIn' in contestant) return { name: contestant.builtIn, ...entrant }
  return { name: contestant.name, ...entrant, ...('path' in contestant && { programPath: contestant.path }) }
}

async function copyProgram(program: Program, to: string): Promise<void> {
  const { path, helpers = [] } = program
  for (const file of [basename(path), ...helpers, ...(await dataFilesOf(program))]) {
    await cp(join(dirname(path), file), join(to, file), { dereference: true })
  }
}

/** One saved contest. Reading refuses with `contest-missing` or `damaged`. Each match is written as it ends, so a kill loses only those under way. */
export class ContestFolder {
  readonly id: string

  constructor(readonly path: string) {
    this.id = basename(path)
  }

  get isFinished(): boolean {
    return existsSync(join(this.path, FINISHED))
  }

  get isRunning(): boolean {
    return isMarkedRunning(join(this.path, RUNNING))
  }

  /** Refuses if it is being played already. Gives the function to call at the end. */
  markRunning(): () => void {
    if (this.isRunning) throw new Refusal('running')
    return markRunning(join(this.path, RUNNING))
  }

  /** The plan goes last, since a folder without one is not a contest. */
  async writePlan({ entrants, ...plan }: ContestPlan): Promise<void> {
    await mkdir(join(this.path, 'matches'))
    for (const [index, { contestant, file }] of entrants.entries()) {
      if (!file) continue
      const path = this.sourcePath(index, file.name)
      await mkdir(dirname(path), { recursive: true })
      if ('source' in contestant) await writeFileSafelyAsync(path, contestant.source)
      else if ('path' in contestant) await copyProgram(contestant, dirname(path))
    }
    await writeFileSafelyAsync(
      join(this.path, PLAN),
      encode({ ...plan, entrants: entrants.map(withoutSource) }),
    )
  }

  /** A line starts with its line feed, so one that a kill cut short cannot spoil the next. */
  async writeMatch(pairing: number, report: MatchReport, match: MatchSummary): Promise<void> {
    await writeFileSafelyAsync(this.matchPath(pairing), encode(report))
    await appendFile(join(this.path, RESULTS), `\n${encode({ pairing, match })}`)
  }

  /** Lets the list of contests skip the results. */
  markFinished(): Promise<void> {
    return writeFile(join(this.path, FINISHED), '')
  }

  readSavedPlan(): Promise<SavedPlan> {
    return this.read(join(this.path, PLAN), savedPlan)
  }

  async readPlan(): Promise<ContestPlan> {
    const plan = await this.readSavedPlan()
    const entrants = plan.entrants.map((entrant, index) => this.withSource(entrant, index))
    return { ...plan, entrants: await Promise.all(entrants) }
  }

  /** By pairing. A damaged line is passed over, and so its match is played again on resuming. */
  async readResults(): Promise<Map<number, MatchSummary>> {
    const text = await readFile(join(this.path, RESULTS), 'utf8').catch(() => '')
    const lines = text.split('\n').map((line) => decode({ schema: savedResult }, line))
    return new Map(
      lines.flatMap((line) => (line.state === 'good' ? [[line.data.pairing, line.data.match]] : [])),
    )
  }

  readMatch(pairing: number): Promise<MatchReport> {
    return this.read(this.matchPath(pairing), savedMatch)
  }

  private matchPath(pairing: number): string {
    return join(this.path, 'matches', `${pairing + 1}.json`)
  }

  private sourcePath(entrant: number, fileName: string): string {
    return join(this.path, 'entries', String(entrant + 1), fileName)
  }

  private async read<T>(path: string, schema: z.ZodType<T>): Promise<T> {
    const text = await readFile(path, 'utf8').catch(() => Promise.reject(new Refusal('contest-missing')))
    const decoded = decode({ schema }, text)
    if (decoded.state !== 'good') throw new Refusal('damaged')
    return decoded.data
  }

  private async withSource({ name, programPath, ...entrant }: SavedEntrant, index: number): Promise<Entrant> {
    const { file } = entrant
    if (!file) return { ...entrant, contestant: builtInEntry(name).contestant }
    const copy = this.sourcePath(index, file.name)
    if (!programPath) {
      const source = await readFile(copy, 'utf8').catch(() => Promise.reject(new Refusal('damaged')))
      return { ...entrant, contestant: scriptEntry(name, file.name, source).contestant }
    }
    // The original comes first while it is unchanged, since it may need the files beside it.
    for (const path of [programPath, copy]) {
      const read = await readEntry(name, path)
      if (!isRejected(read) && read.file?.version === file.version)
        return { ...entrant, contestant: read.contestant }
    }
    throw new Refusal('damaged')
  }
}
