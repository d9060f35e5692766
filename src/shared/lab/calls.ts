import * as z from 'zod'
import { gives, takes } from '../platform/call'
import type { FileFailure } from '../platform/files'
import { count } from '../platform/schemas'
import type { CheckedMachine } from '../slots/machine'
import { machineSchema as machine } from '../slots/machine-schema'
import type { BalanceResult, Odds } from '../slots/odds'
import { MAX_SPINS, type Simulation } from '../slots/simulation'
import type { MachineDraft } from './draft'
import { machineDraftSchema } from './draft-schema'

/** `file` is the name of the file, without its folder. */
export type ImportedMachine = { file: string } & (CheckedMachine | { ok: false; failure: FileFailure })

export const labCalls = {
  'lab:open': gives<{ draft: MachineDraft; checked: CheckedMachine; cores: number }>(),
  /** Saves the draft, valid or not. */
  'lab:edit': takes({ draft: machineDraftSchema }).gives<CheckedMachine>(),
  /** Replaces the draft with an imported machine or the default, which then counts as having no unexported edits. */
  'lab:replace': takes({ machine }).gives<CheckedMachine>(),
  /** Whether replacing the draft would lose work. */
  'lab:hasUnexportedEdits': gives<boolean>(),
  'lab:odds': takes({ machine }).gives<Odds[]>(),
  'lab:balance': takes({ machine, rtp: z.number().min(0) }).gives<BalanceResult>(),
  'lab:simulate': takes({
    machine,
    bet: count,
    spins: z.int().min(1).max(MAX_SPINS),
    seed: count.optional(),
    workers: z.int().min(1),
  }).gives<Simulation>(),
  /** Reads a file and changes nothing. */
  'lab:import': gives<ImportedMachine>(),
  /** These two give the path that was written. */
  'lab:exportMachine': takes({ machine }).gives<string>(),
  'lab:exportOdds': takes({ machine }).gives<string>(),
}

export interface LabEvents {
  'lab:progress': Simulation
}
