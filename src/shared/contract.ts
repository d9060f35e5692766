import type * as z from 'zod'
import { appCalls, type AppEvents } from './app/calls'
import { arenaCalls, type ArenaEvents } from './arena/calls'
import { contestCalls } from './arena/contest-calls'
import { duelCalls } from './duel/calls'
import { labCalls, type LabEvents } from './lab/calls'
import type { OutputOf } from './platform/call'
import type { RefusalCode } from './platform/refusal'
import { playersCalls } from './players/calls'
import { puzzlesCalls } from './puzzles/calls'
import { settingsCalls } from './settings/calls'
import { slotsCalls } from './slots/calls'
import { statsCalls } from './stats/calls'
import { tableCalls } from './table/calls'
import { coachCalls } from './table/coach-calls'
import { transferCalls, type TransferEvents } from './transfer/calls'

/** Every call that the page can make. The handlers, the preload and the page take their types from here. */
export const calls = {
  ...appCalls,
  ...settingsCalls,
  ...playersCalls,
  ...tableCalls,
  ...coachCalls,
  ...duelCalls,
  ...puzzlesCalls,
  ...slotsCalls,
  ...labCalls,
  ...arenaCalls,
  ...contestCalls,
  ...statsCalls,
  ...transferCalls,
}

/** Every event that the main process sends to the page. */
export type Events = AppEvents & LabEvents & ArenaEvents & TransferEvents

type Calls = typeof calls
export type CallName = keyof Calls
export type Input<Name extends CallName> = z.input<Calls[Name]['input']>
export type Output<Name extends CallName> = OutputOf<Calls[Name]>

export type Reply<T> = { ok: true; value: T } | { ok: false; refusal: RefusalCode }

/** A `File` of the page. */
type DroppedFile = Blob & { readonly name: string }

/** What the preload hands to the page, as `window.parlour`. */
export interface Bridge {
  /** `dropped` are files that the user dropped on the window. The page never learns their paths. */
  call<Name extends CallName>(
    name: Name,
    input: Input<Name>,
    dropped?: readonly DroppedFile[],
  ): Promise<Reply<Output<Name>>>
  /** Gives the function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void
}
