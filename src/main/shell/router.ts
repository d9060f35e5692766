import { calls, type CallName, type Calls, type Reply } from '../../shared/contract'
import type { Handlers } from '../../shared/contract/call'
import { Refusal } from '../../shared/refusal'

/** Checks a call against the contract and runs its handler. Whatever it is given, it answers and never throws. */
export async function route(
  handlers: Handlers<Calls>,
  name: unknown,
  input: unknown,
): Promise<Reply<unknown>> {
  try {
    if (typeof name !== 'string' || !Object.hasOwn(calls, name)) throw new Refusal('malformed')
    const checked = calls[name as CallName].input.safeParse(input)
    if (!checked.success) throw new Refusal('malformed')
    return { ok: true, value: await handlers[name as CallName](checked.data as never) }
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, refusal: error.code }
    console.error(error)
    return { ok: false, refusal: 'failed' }
  }
}
