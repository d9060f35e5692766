import type { JobName } from '../../shared/app/calls'
import type { Handlers } from '../../shared/platform/call'
import type { transferCalls } from '../../shared/transfer/calls'
import type { ExportReport } from '../../shared/transfer/types'
import { labFormat } from '../lab/format'
import type { FileDialogs } from '../platform/file-dialogs'
import type { Emit } from '../platform/page-events'
import type { DataFolder } from '../platform/storage/data-folder'
import type { RunningJobs } from '../platform/threads/running-jobs'
import { today } from '../platform/today'
import type { Importer } from './importer'
import type { Controls, TransferParts } from './steps'

interface Dependencies extends Omit<TransferParts, 'lab'> {
  folder: DataFolder
  dialogs: FileDialogs
  jobs: RunningJobs<JobName>
  emit: Emit
  refreshMenu(): void
}

export function transferHandlers({
  folder,
  dialogs,
  jobs,
  emit,
  refreshMenu,
  ...others
}: Dependencies): Handlers<typeof transferCalls> {
  const parts = (): TransferParts => ({ ...others, lab: folder.open(labFormat) })
  let loading: Promise<Importer> | undefined
  const importer = (): Promise<Importer> =>
    (loading ??= import('./importer').then(({ Importer }) => new Importer(parts())))

  function asJob<Result>(work: (controls: Controls) => Promise<Result>): Promise<Result> {
    return jobs.run('transfer', (signal) =>
      work({ signal, onProgress: (progress) => emit('data:progress', progress) }),
    )
  }

  return {
    'data:export': () =>
      asJob(async (controls) => {
        let report: ExportReport = { leftOut: [], unfinished: 0 }
        const path = await dialogs.saveText(`parlour-${today()}.json`, async () => {
          const made = await (await import('./export')).exportAll(parts(), controls)
          report = made.report
          return made.chunks
        })
        return { path, ...report }
      }),
    async 'data:inspect'() {
      const path = await dialogs.chooseFile(['json'])
      return asJob(async (controls) => (await importer()).inspect(path, controls))
    },
    async 'data:import'({ ticket, mode }) {
      await asJob(async (controls) => (await importer()).import(ticket, mode, controls))
      refreshMenu()
    },
    'data:decline': async () => (await importer()).decline(),
  }
}
