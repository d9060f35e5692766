import { readFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { shell } from 'electron'
import { BOT_EXTENSIONS, botFileName } from '../../shared/arena/bot-files'
import type { arenaCalls } from '../../shared/arena/calls'
import { ARENA_LIMITS, isTypeScript } from '../../shared/arena/types'
import type { Handlers } from '../../shared/platform/call'
import { Refusal } from '../../shared/platform/refusal'
import type { FileDialogs } from '../platform/file-dialogs'
import { readTextFile } from '../platform/text-file'
import { RunningJobs } from '../platform/threads/running-jobs'
import { resourcePath } from '../resources'
import type { BotLibrary } from './bot-library'
import { checkBot } from './check-bot'
import { sampleBots, STARTER } from './samples'
import type { VersionStore } from './version-store'

const PROGRAM_STARTERS = { python: 'starter.py', java: 'Starter.java' }

interface Dependencies {
  bots: BotLibrary
  versions: VersionStore
  dialogs: FileDialogs
}

export function arenaHandlers({ bots, versions, dialogs }: Dependencies): Handlers<typeof arenaCalls> {
  const { files } = bots
  const checks = new RunningJobs<'check'>()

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
    async 'arena:saveStarter'({ language }) {
      const name = PROGRAM_STARTERS[language]
      return dialogs.saveText(name, await readFile(resourcePath(`programs/${name}`), 'utf8'))
    },
    'arena:versions'({ game, name }) {
      const botKey = bots.keyOf(game, name)
      return botKey ? versions.list(game, botKey) : []
    },
    'arena:keepVersion'({ game, name, source }) {
      const botKey = bots.keyOf(game, name)
      if (!botKey) throw new Refusal('missing')
      versions.keep(game, botKey, name, source)
    },
    'arena:showFolder': ({ game }) => void shell.openPath(files.folder(game)),
    'arena:check': ({ game, name, source }) =>
      checks.run('check', (signal) => checkBot(game, { source, typescript: isTypeScript(name) }, signal)),
  }
}
