import type { JobName } from '../../shared/app/calls'
import { BOT_EXTENSIONS } from '../../shared/arena/bot-files'
import type { contestCalls } from '../../shared/arena/contest-calls'
import type { ContestResult } from '../../shared/arena/contests'
import type { PlayedGame } from '../../shared/arena/types'
import type { Handlers } from '../../shared/platform/call'
import { Refusal } from '../../shared/platform/refusal'
import type { Settings } from '../../shared/settings/schema'
import type { FileDialogs } from '../platform/file-dialogs'
import type { Emit } from '../platform/page-events'
import type { DataFolder } from '../platform/storage/data-folder'
import type { StoredFile } from '../platform/storage/stored-file'
import { withThreads } from '../platform/threads/pool'
import type { RunningJobs } from '../platform/threads/running-jobs'
import type { BotLibrary } from './bot-library'
import { leaksOf, reportOf } from './contest/analyse'
import { ContestStore } from './contest/contest-store'
import { Contests } from './contest/contests'
import type { ArenaControls } from './contest/run-contest'
import { sourceOf } from './entries/entry'
import { LineUp } from './entries/line-up'
import { contestData, jsonChunks, matchesCsv, standingsCsv, standingsWorkbook } from './exports'
import { spawnArenaWorker } from './spawn'
import type { ArenaTasks } from './tasks'
import type { VersionStore } from './version-store'

interface Dependencies {
  bots: BotLibrary
  versions: VersionStore
  folder: DataFolder
  settings: StoredFile<Settings>
  dialogs: FileDialogs
  jobs: RunningJobs<JobName>
  emit: Emit
}

export function contestHandlers({
  bots,
  versions,
  folder,
  settings,
  dialogs,
  jobs,
  emit,
}: Dependencies): Handlers<typeof contestCalls> {
  const lineUp = new LineUp(bots, versions)
  const contests = new Contests(new ContestStore(folder.path), lineUp)
  let stop = new AbortController()

  function play(run: (controls: ArenaControls) => Promise<ContestResult>): Promise<ContestResult> {
    const stopEarly = (stop = new AbortController()).signal
    const onProgress: ArenaControls['onProgress'] = (progress) => emit('arena:progress', progress)
    return jobs.run('contest', (signal) =>
      run({ signal, stopEarly, onProgress, onStart: (_contest, progress) => onProgress(progress) }),
    )
  }

  return {
    async 'arena:addEntries'({ game, from }, dropped) {
      if (from === 'drop') return lineUp.add(game, dropped)
      const extensions = [...BOT_EXTENSIONS, 'py', 'java']
      return lineUp.add(
        game,
        await (from === 'folder' ? dialogs.chooseFolders() : dialogs.chooseFiles(extensions)),
      )
    },
    'arena:entries': ({ game }) => lineUp.add(game, []),
    'arena:clearEntries': ({ game }) => lineUp.clear(game),
    'arena:allowPrograms': ({ hashes }) => contests.allow(hashes),
    'arena:contest': (request) => play((controls) => contests.run(request, controls)),
    'arena:resume': ({ id }) => play((controls) => contests.resume(id, controls)),
    'arena:rerun': ({ id, newSeed }) => play((controls) => contests.rerun(id, newSeed, controls)),
    'arena:stop': () => stop.abort(),
    'arena:contests': ({ game }) => contests.list(game),
    'arena:summary': async ({ id }) => (await contests.reopen(id)).summary(),
    'arena:deleteContest': ({ id }) => contests.remove(id),
    'arena:match': async ({ id, match }) => ({
      ...(await (await contests.get(id)).matchReport(match)),
      moves: '',
    }),
    async 'arena:game'({ id, match, number }) {
      const report = await (await contests.get(id)).matchReport(match)
      // Finding a late game means dealing all those before it.
      const played = await withThreads<ArenaTasks, PlayedGame | undefined>(
        { spawn: spawnArenaWorker, workers: 1 },
        ([thread]) => thread.call('findGame', { report, number }),
      )
      return played ?? null
    },
    async 'arena:source'({ id, contestant }) {
      const entrant = (await contests.get(id)).plan.entrants.at(contestant)
      if (!entrant) throw new Refusal('missing')
      return sourceOf(entrant)
    },
    'arena:leaks': async ({ id, contestant }) => leaksOf(await contests.get(id), contestant),
    async 'arena:report'({ id }) {
      const contest = await contests.get(id)
      const onProgress = (fraction: number): void => emit('arena:reportProgress', fraction)
      return dialogs.saveText(`${contest.plan.game}-${contest.plan.kind}.html`, () => {
        onProgress(0)
        return jobs.run('report', (signal) =>
          reportOf(contest, settings.data.language, { signal, onProgress }),
        )
      })
    },
    async 'arena:export'({ id, as }) {
      const contest = await contests.get(id)
      const { game, kind } = contest.plan
      if (as === 'json') {
        const data = await contestData(contest, { log: true, times: true })
        return dialogs.saveText(`${game}-${kind}.json`, jsonChunks(data))
      }
      if (as === 'workbook') return dialogs.saveText(`${game}-standings.xlsx`, standingsWorkbook(contest))
      const csv = as === 'standings' ? standingsCsv(contest) : matchesCsv(contest)
      return dialogs.saveText(`${game}-${kind === 'match' ? kind : as}.csv`, csv)
    },
  }
}
