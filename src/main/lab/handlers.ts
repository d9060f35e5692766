import { availableParallelism } from 'node:os'
import { basename } from 'node:path'
import type { JobName } from '../../shared/app/calls'
import type { labCalls } from '../../shared/lab/calls'
import { isSameDraft } from '../../shared/lab/draft'
import type { Handlers } from '../../shared/platform/call'
import { Refusal } from '../../shared/platform/refusal'
import { DEFAULT_MACHINE } from '../../shared/slots/default-machine'
import { betLadder, machineText, MAX_MACHINE_BYTES, type Machine } from '../../shared/slots/machine'
import { checkMachine } from '../../shared/slots/machine-schema'
import type { FileDialogs } from '../platform/file-dialogs'
import type { Emit } from '../platform/page-events'
import { freshSeed } from '../platform/random'
import type { DataFolder } from '../platform/storage/data-folder'
import type { StoredFile } from '../platform/storage/stored-file'
import { readTextFile } from '../platform/text-file'
import type { RunningJobs } from '../platform/threads/running-jobs'
import { oddsThread } from '../slots/odds-thread'
import { labFormat, type LabData } from './format'

/** The machine's name as a file name: letters, digits and hyphens only, and at most 60 characters. */
function fileStem({ name }: Machine): string {
  return (
    /[\p{L}\p{N}].{0,59}/u.exec(name.replace(/[^\p{L}\p{N}]+/gu, '-'))?.[0].replace(/-$/, '') ?? 'machine'
  )
}

interface Dependencies {
  folder: DataFolder
  dialogs: FileDialogs
  jobs: RunningJobs<JobName>
  emit: Emit
}

export function labHandlers({ folder, dialogs, jobs, emit }: Dependencies): Handlers<typeof labCalls> {
  const thread = oddsThread()
  const file = (): StoredFile<LabData> => folder.open(labFormat)
  return {
    'lab:open'() {
      const { draft } = file().data
      return { draft, checked: checkMachine(draft), cores: availableParallelism() }
    },
    'lab:edit'({ draft }) {
      file().change((data) => (data.draft = draft))
      return checkMachine(draft)
    },
    'lab:replace'({ machine }) {
      file().change((data) => Object.assign(data, { draft: machine, inFile: machine }))
      return checkMachine(machine)
    },
    'lab:hasUnexportedEdits'() {
      const { draft, inFile = DEFAULT_MACHINE } = file().data
      return !isSameDraft(draft, DEFAULT_MACHINE) && !isSameDraft(draft, inFile)
    },
    'lab:odds': ({ machine }) => thread.call('odds', machine),
    'lab:balance': (aim) => thread.call('balance', aim),
    'lab:simulate'({ seed = freshSeed(), ...plan }) {
      if (!betLadder(plan.machine).includes(plan.bet)) throw new Refusal('illegal')
      if (plan.workers > availableParallelism()) throw new Refusal('illegal')
      return jobs.run('simulation', async (signal) => {
        const { simulate } = await import('../slots/simulate')
        return simulate({ ...plan, seed }, { signal, onProgress: (done) => emit('lab:progress', done) })
      })
    },
    async 'lab:import'() {
      const path = await dialogs.chooseFile(['json'])
      const { parseMachine } = await import('../../shared/slots/machine-file')
      const read = await readTextFile(path, MAX_MACHINE_BYTES)
      return { file: basename(path), ...(read.ok ? parseMachine(read.text) : read) }
    },
    async 'lab:exportMachine'({ machine }) {
      const path = await dialogs.saveText(`${fileStem(machine)}.json`, machineText(machine))
      file().change((data) => (data.inFile = machine))
      return path
    },
    'lab:exportOdds': async ({ machine }) =>
      dialogs.saveText(`${fileStem(machine)}-odds.csv`, await thread.call('sheet', machine)),
  }
}
