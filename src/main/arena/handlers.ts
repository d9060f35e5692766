import { basename } from 'node:path'
import { shell } from 'electron'
import type { JobName } from '../../shared/app/calls'
import { BOT_EXTENSIONS, botFileName } from '../../shared/arena/bot-files'
import type { arenaCalls } from '../../shared/arena/calls'
import { ARENA_LIMITS, isTypeScript } from '../../shared/arena/types'
import type { Handlers } from '../../shared/platform/call'
import type { FileDialogs } from '../platform/file-dialogs'
import type { Emit } from '../platform/page-events'
import { readTextFile } from '../platform/text-file'
import { RunningJobs } from '../platform/threads/running-jobs'
import type { BotLibrary } from './bot-library'
import { checkBot } from './check-bot'
import type { Contests } from './contests'
import { sampleBots, STARTER } from './samples'

interface Dependencies {
  bots: BotLibrary
  dialogs: FileDialogs
  jobs: RunningJobs<JobName>
  emit: Emit
}

export function arenaHandlers({ bots, dialogs, jobs, emit }: Dependencies): Handlers<typeof arenaCalls> {
  const { files } = bots
  const checks = new RunningJobs<'check'>()
  let loading: Promise<Contests> | undefined
  const contests = (): Promise<Contests> =>
    (loading ??= import('./contests').then(({ Contests }) => new Contests(bots)))

  return {
    'arena:open'({ game }) {
      const samples = Object.fromEntries(sampleBots(game))
      bots.createFirstBot(game, samples[STARTER])
      return { samples, starter: STARTER }
    },
    'arena:bots'({ game }) {
      bots.findMoves(game)
      return files.list(game)
    },
    'arena:deleted': ({ game }) => files.deleted(game),
    'arena:read'({ game, name, version }) {
      const text = bots.read(game, name)
      return text.ok && text.version === version ? null : text
    },
    'arena:create': ({ game, name, source }) => bots.create(game, name, source),
    'arena:save': ({ game, name, source, version }) => bots.save(game, name, source, version),
    'arena:discardEdit': ({ game, name }) => bots.discardUnsaved(game, name),
    'arena:rename': ({ game, name, to }) => bots.rename(game, name, to),
    'arena:remove': ({ game, name }) => bots.remove(game, name),
    'arena:restore': ({ game, name }) => bots.restore(game, name),
    async 'arena:import'({ game }) {
      const path = await dialogs.chooseFile(BOT_EXTENSIONS)
      const file = await readTextFile(path, ARENA_LIMITS.sourceBytes)
      return file.ok ? bots.create(game, basename(path), file.text) : file
    },
    'arena:exportBot': ({ name, source }) => dialogs.saveText(botFileName(name), source),
    'arena:showFolder': ({ game }) => void shell.openPath(files.folder(game)),
    'arena:check': ({ game, name, source }) =>
      checks.run('check', (signal) => checkBot(game, { source, typescript: isTypeScript(name) }, signal)),
    'arena:contest': (plan) =>
      jobs.run('contest', async (signal) =>
        (await contests()).run(plan, {
          signal,
          onProgress: (progress) => emit('arena:progress', progress),
        }),
      ),
    'arena:match': async ({ game, kind, match }) => (await contests()).match(game, kind, match),
    async 'arena:export'({ game, kind, as }) {
      const finished = await contests()
      if (as === 'json') return dialogs.saveText(`${game}-${kind}.json`, finished.json(game, kind))
      return dialogs.saveText(`${game}-${kind === 'match' ? kind : as}.csv`, finished.csv(game, kind, as))
    },
  }
}
