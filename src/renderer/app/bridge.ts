import type { Bridge, CallName, Input, Output } from '../../shared/contract'
import { Refusal } from '../../shared/platform/refusal'

const bridge = (window as unknown as { parlour: Bridge }).parlour

/**
 * Calls the main process. A refusal is thrown, and one that nobody catches is shown to the player.
 * The input must be plain data: take a `$state.snapshot` of reactive state.
 */
export async function call<Name extends CallName>(
  name: Name,
  ...[input, dropped]: Input<Name> extends undefined ? [] : [input: Input<Name>, dropped?: File[]]
): Promise<Output<Name>> {
  const reply = await bridge.call(name, input as Input<Name>, dropped)
  if (!reply.ok) throw new Refusal(reply.refusal)
  return reply.value
}

export const on = bridge.on
