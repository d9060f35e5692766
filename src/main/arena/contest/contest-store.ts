import { mkdir, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { ContestHeading } from '../../../shared/arena/contests'
import { Refusal } from '../../../shared/platform/refusal'
import { today } from '../../platform/today'
import { namesOf } from '../engine/names'
import { Contest } from './contest'
import { ContestFolder } from './contest-folder'
import type { ContestPlan } from './plan'

/** Gives the present name of the user's bot with this key, if there is one. */
type NameOfBot = (botKey: string | undefined) => string | undefined

async function headingOf(folder: ContestFolder, nameOf?: NameOfBot): Promise<ContestHeading> {
  const { date, game, kind, entrants } = await folder.readSavedPlan()
  const totalMatches = (entrants.length * (entrants.length - 1)) / 2
  const finishedMatches = folder.isFinished
    ? totalMatches
    : [...(await folder.readResults()).values()].filter(({ stoppedEarly }) => !stoppedEarly).length
  const names = namesOf(entrants.map(({ name, botKey }) => ({ name: nameOf?.(botKey) ?? name })))
  const bots = entrants.map(({ name, file }, index) => ({ name: names[index], builtIn: file ? null : name }))
  return { id: folder.id, date, game, kind, bots, finishedMatches, totalMatches, isRunning: folder.isRunning }
}

/** The saved contests, a folder each in `contests/` of the data folder. The app and the command line share them. */
export class ContestStore {
  readonly path: string

  constructor(dataFolder: string) {
    this.path = join(dataFolder, 'contests')
  }

  /** The newest first. A folder that does not load is left out, and left alone. */
  async list(nameOf?: NameOfBot): Promise<ContestHeading[]> {
    const headings: ContestHeading[] = []
    for (const id of await this.ids()) {
      const heading = await headingOf(new ContestFolder(join(this.path, id)), nameOf).catch(() => null)
      if (heading) headings.push(heading)
    }
    return headings.sort((a, b) => b.date - a.date)
  }

  /** If the disk refuses, the contest is kept in memory, and its `saveError` says why. */
  async create(plan: ContestPlan): Promise<Contest> {
    let folder: ContestFolder | undefined
    try {
      folder = await this.newFolder()
      await folder.writePlan(plan)
      return new Contest(plan, folder)
    } catch (error) {
      if (folder) await rm(folder.path, { recursive: true }).catch(() => {})
      return Object.assign(new Contest(plan), { saveError: error })
    }
  }

  async open(id: string): Promise<Contest> {
    const folder = await this.folderOf(id)
    return new Contest(await folder.readPlan(), folder, await folder.readResults())
  }

  async remove(id: string): Promise<void> {
    const { path, isRunning } = await this.folderOf(id)
    if (isRunning) throw new Refusal('running')
    await rm(path, { recursive: true }).catch(() => Promise.reject(new Refusal('not-saved')))
  }

  private ids(): Promise<string[]> {
    return readdir(this.path).catch(() => [])
  }

  /** Only a name in the folder's listing is an id, so none leads out of it. */
  private async folderOf(id: string): Promise<ContestFolder> {
    if (!(await this.ids()).includes(id)) throw new Refusal('contest-missing')
    return new ContestFolder(join(this.path, id))
  }

  /** Named by the day and a number. Making a folder fails if it is there, so two programs cannot take the same one. */
  private async newFolder(): Promise<ContestFolder> {
    await mkdir(this.path, { recursive: true })
    const prefix = `${today()}-`
    const taken = (await this.ids()).map(
      (id) => (id.startsWith(prefix) && Number(id.slice(prefix.length))) || 0,
    )
    for (let number = Math.max(0, ...taken) + 1; ; number++) {
      const path = join(this.path, prefix + number)
      try {
        await mkdir(path)
        return new ContestFolder(path)
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
      }
    }
  }
}
