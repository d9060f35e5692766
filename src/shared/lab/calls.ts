import * as z from 'zod'
import { gives, takes } from '../platform/call'
import type { FileFailure } from '../platform/files'
import { count } from '../platform/schemas'
import type { CheckedMachine, Machine } from '../slots/machine'
import { machineSchema as machine } from '../slots/machine-schema'
import type { BalanceResult, Odds } from '../slots/odds'
import {
  MAX_SAMPLED_RUN,
  MAX_SESSION_SPINS,
  MAX_SESSIONS,
  type SampledRuns,
  type Sessions,
  type SessionsProgress,
} from '../slots/sessions'
import { MAX_SPINS, type Simulation } from '../slots/simulation'
import type { MachineDraft } from './draft'
import { machineDraftSchema } from './draft-schema'

/** `file` is the name of the file, without its folder. */
export type ImportedMachine = { file: string } & (CheckedMachine | { ok: false; failure: FileFailure })

const oneTo = (most: number): z.ZodInt => z.int().min(1).max(most)

export const labCalls = {
  'lab:open': gives<{ draft: MachineDraft; checked: CheckedMachine; pinned?: Machine; cores: number }>(),
  /** Saves the draft, valid or not. */
  'lab:edit': takes({ draft: machineDraftSchema }).gives<CheckedMachine>(),
  /** Replaces the draft with an imported machine or the default, which then counts as having no unexported edits. */
  'lab:replace': takes({ machine }).gives<CheckedMachine>(),
  /** Keeps a version to compare against. Without one, the Lab compares against the default. */
  'lab:pin': takes({ machine: machine.optional() }).gives<void>(),
  /** Whether replacing the draft would lose work. */
  'lab:hasUnexportedEdits': gives<boolean>(),
  'lab:odds': takes({ machine }).gives<Odds[]>(),
  'lab:balance': takes({ machine, rtp: z.number().min(0) }).gives<BalanceResult>(),
  'lab:simulate': takes({
    machine,
    bet: count,
    spins: oneTo(MAX_SPINS),
    seed: count.optional(),
    workers: z.int().min(1),
  }).gives<Simulation>(),
  /** Once cancelled, it gives the sessions that were played by then. */
  'lab:sessions': takes({
    machine,
    bankroll: count,
    bet: count,
    spins: oneTo(MAX_SESSION_SPINS),
    sessions: oneTo(MAX_SESSIONS),
    seed: count.optional(),
  }).gives<Sessions>(),
  'lab:sampleRuns': takes({ machine, bet: count, spins: oneTo(MAX_SAMPLED_RUN) }).gives<SampledRuns>(),
  /** Reads a file and changes nothing. */
  'lab:import': gives<ImportedMachine>(),
  /** These three give the path that was written. */
  'lab:exportMachine': takes({ machine }).gives<string>(),
  'lab:exportOdds': takes({ machine }).gives<string>(),
  'lab:exportParSheet': takes({ machine }).gives<string>(),
}

export interface LabEvents {
  'lab:progress': Simulation
  'lab:sessionsProgress': SessionsProgress
}
