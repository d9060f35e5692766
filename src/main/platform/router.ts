import type { Reply } from '../../shared/contract'
import type { Call, Handlers } from '../../shared/platform/call'
import { Refusal } from '../../shared/platform/refusal'

export type Router = (name: unknown, input: unknown, droppedPaths?: string[]) => Promise<Reply<unknown>>

/** Checks a call against the contract and runs its handler. Whatever it is given, it answers and never throws. */
export function routerOf<Calls extends Record<string, Call>>(
  calls: Calls,
  handlers: Handlers<Calls>,
): Router {
  return async (name, input, droppedPaths = []) => {
    try {
      if (typeof name !== 'string' || !Object.hasOwn(calls, name)) throw new Refusal('malformed')
      const checked = calls[name].input.safeParse(input)
      if (!checked.success) throw new Refusal('malformed')
      return { ok: true, value: await handlers[name](checked.data as never, droppedPaths) }
    } catch (error) {
      if (error instanceof Refusal) return { ok: false, refusal: error.code }
      console.error(error)
      return { ok: false, refusal: 'failed' }
    }
  }
}
