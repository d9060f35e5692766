import type * as z from 'zod'
import { duelCalls } from '../duel/calls'
import type { RefusalCode } from '../refusal'
import { arenaCalls, type ArenaEvents } from './arena'
import type { OutputOf } from './call'
import { coachCalls } from './coach'
import { houseCalls, type HouseEvents } from './house'
import { labCalls, type LabEvents } from './lab'
import { slotsCalls } from './slots'
import { statsCalls } from './stats'
import { tableCalls } from './table'

/** Every call that the page can make. The handlers, the preload and the page take their types from here. */
export const calls = {
  ...houseCalls,
  ...tableCalls,
  ...coachCalls,
  ...duelCalls,
  ...slotsCalls,
  ...labCalls,
  ...arenaCalls,
  ...statsCalls,
}

/** Everything that the main process says unasked. */
export type Events = HouseEvents & LabEvents & ArenaEvents

type Calls = typeof calls
export type CallName = keyof Calls
export type Input<Name extends CallName> = z.input<Calls[Name]['input']>
export type Output<Name extends CallName> = OutputOf<Calls[Name]>

export type Reply<T> = { ok: true; value: T } | { ok: false; refusal: RefusalCode }

/** What the preload hands to the page, as `window.parlour`. */
export interface Bridge {
  call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Reply<Output<Name>>>
  /** Gives the function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void
}
