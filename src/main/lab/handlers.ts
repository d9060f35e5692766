import { availableParallelism } from 'node:os'
import { basename } from 'node:path'
import type { JobName } from '../../shared/app/calls'
import type { labCalls } from '../../shared/lab/calls'
import { isSameDraft } from '../../shared/lab/draft'
import type { Handlers } from '../../shared/platform/call'
import { Refusal } from '../../shared/platform/refusal'
import { DEFAULT_MACHINE } from '../../shared/slots/default-machine'
import { machineText, MAX_MACHINE_BYTES, type Machine } from '../../shared/slots/machine'
import { checkMachine } from '../../shared/slots/machine-schema'
import type { FileDialogs } from '../platform/file-dialogs'
import type { Emit } from '../platform/page-events'
import { freshSeed } from '../platform/random'
import type { DataFolder } from '../platform/storage/data-folder'
import type { StoredFile } from '../platform/storage/stored-file'
import { readTextFile } from '../platform/text-file'
import type { RunningJobs } from '../platform/threads/running-jobs'
import { checkBet } from '../slots/handlers'
import { oddsThread } from '../slots/odds-thread'
import { sampleRuns, sampleSessions } from '../slots/sample-sessions'
import { simulate } from '../slots/simulate'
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
      const { draft, pinned } = file().data
      return { draft, checked: checkMachine(draft), pinned, cores: availableParallelism() }
    },
    'lab:edit'({ draft }) {
      file().change((data) => (data.draft = draft))
      return checkMachine(draft)
    },
    'lab:replace'({ machine }) {
      file().change((data) => Object.assign(data, { draft: machine, inFile: machine }))
      return checkMachine(machine)
    },
    'lab:pin': ({ machine }) => void file().change((data) => (data.pinned = machine)),
    'lab:hasUnexportedEdits'() {
      const { draft, inFile = DEFAULT_MACHINE } = file().data
      return !isSameDraft(draft, DEFAULT_MACHINE) && !isSameDraft(draft, inFile)
    },
    'lab:odds': ({ machine }) => thread.call('odds', machine),
    'lab:balance': (aim) => thread.call('balance', aim),
    'lab:simulate'({ seed = freshSeed(), ...plan }) {
      checkBet(plan)
      if (plan.workers > availableParallelism()) throw new Refusal('illegal')
      return jobs.run('simulation', (signal) =>
        simulate({ ...plan, seed }, { signal, onProgress: (done) => emit('lab:progress', done) }),
      )
    },
    'lab:sessions'({ seed = freshSeed(), ...plan }) {
      checkBet(plan)
      return jobs.run('sessions', (signal) =>
        sampleSessions(
          { ...plan, seed },
          { signal, onProgress: (done) => emit('lab:sessionsProgress', done) },
        ),
      )
    },
    'lab:sampleRuns'(plan) {
      checkBet(plan)
      return jobs.run('estimate', (signal) => sampleRuns(plan, signal))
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
    'lab:exportParSheet': ({ machine }) =>
      dialogs.saveText(`${fileStem(machine)}-par.xlsx`, () => thread.call('parSheet', machine)),
  }
}
