import assert from 'node:assert/strict'
import { inspect } from 'node:util'
import { Random } from '../../../src/main/games/random'
import { calls } from '../../../src/shared/contract'
import { Payloads } from './payloads'

const JOB_MS = 300

export async function cancelJobs(app) {
  for (const name of ['simulation', 'contest']) await app.call('job:cancel', { name })
}

/** Makes every call of the contract `rounds` times, in a random order. Gives the names of those that ever succeeded. */
export async function callAtRandom(app, { rounds, seed }) {
  const random = new Random(seed, 'calls')
  const payloads = new Payloads(random)
  const succeeded = new Set()
  const stamps = {}

  async function call(name, input?) {
    const canceller = setInterval(() => cancelJobs(app).catch(() => {}), JOB_MS)
    const reply = await app.call(name, input).finally(() => clearInterval(canceller))
    const told = () =>
      `${name} ${inspect(input, { depth: 6, maxStringLength: 80 })}\n${app.errors.join('\n')}`
    if (reply.refusal === 'failed' || app.errors.length > 0) assert.fail(told())
    if (!reply.ok) return null
    succeeded.add(name)
    payloads.hear(reply.value)
    const { wallet } = reply.value ?? {}
    if (wallet?.stamp) stamps[wallet.purse] = wallet.stamp
    return reply.value
  }

  /** A wrong stamp is refused before anything else is looked at, so most are put right. */
  async function stamped(input) {
    if (typeof input?.stamp !== 'string' || payloads.chance(0.1)) return input
    const stamp = stamps[input.purse] ?? (await call('table:open', { table: input.table }))?.table?.stamp
    return { ...input, stamp: stamp ?? input.stamp }
  }

  for (const name of ['stats:open', 'slots:open', 'lab:open', 'house:state']) await call(name)
  const names = Object.keys(calls)
  for (let round = 0; round < rounds; round++) {
    for (const left = [...names]; left.length > 0;) {
      const [name] = left.splice(random.below(left.length), 1)
      await call(name, await stamped(payloads.make(calls[name].input)))
    }
  }
  return succeeded
}
