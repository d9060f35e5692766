import type { Handlers } from '../../shared/platform/call'
import type { Settings } from '../../shared/settings/schema'
import type { transferCalls } from '../../shared/transfer/calls'
import type { BotLibrary } from '../arena/bot-library'
import { labFormat } from '../lab/format'
import type { FileDialogs } from '../platform/file-dialogs'
import type { Emit } from '../platform/page-events'
import type { DataFolder } from '../platform/storage/data-folder'
import type { StoredFile } from '../platform/storage/stored-file'
import { today } from '../platform/today'
import type { ProfileFile } from '../players/profile'
import type { Transfer } from './transfer'

interface Dependencies {
  folder: DataFolder
  settings: StoredFile<Settings>
  profile: ProfileFile
  bots: BotLibrary
  dialogs: FileDialogs
  emit: Emit
  refreshMenu(): void
}

export function transferHandlers({
  folder,
  settings,
  profile,
  bots,
  dialogs,
  emit,
  refreshMenu,
}: Dependencies): Handlers<typeof transferCalls> {
  let loading: Promise<Transfer> | undefined
  const transfer = (): Promise<Transfer> =>
    (loading ??= import('./transfer').then(
      ({ Transfer }) => new Transfer(profile, settings, folder.open(labFormat), bots),
    ))

  return {
    async 'data:export'() {
      const { text, report } = await (await transfer()).export()
      return { path: await dialogs.saveText(`parlour-${today()}.json`, text), ...report }
    },
    'data:inspect': async () => (await transfer()).inspect(await dialogs.chooseFile(['json'])),
    async 'data:import'({ ticket }) {
      await (await transfer()).import(ticket, (progress) => emit('data:importProgress', progress))
      bots.findMoves()
      refreshMenu()
    },
  }
}
