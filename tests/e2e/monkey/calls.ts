import assert from 'node:assert/strict'
import { inspect } from 'node:util'
import { Random } from '../../../src/main/platform/random'
import { calls } from '../../../src/shared/contract'
import { GAME_IDS } from '../../../src/shared/games'
import { Payloads } from './payloads'

const JOB_MS = 300

export async function cancelJobs(app) {
  for (const name of ['simulation', 'sessions', 'estimate', 'jump', 'contest'])
    await app.call('job:cancel', { name })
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
    if (wallet?.stamp) stamps[wallet.walletKind] = wallet.stamp
    return reply.value
  }

  /** The table, with a new game on it if it had none, and now and then if its game is over. */
  async function tableWithGame(table) {
    const open = async () => (await call('table:open', { table }))?.table
    const view = await open()
    if (!GAME_IDS.includes(table) || (view && (!view.ending || payloads.chance(0.7)))) return view
    if (view) await call('table:leave', { table, stamp: view.stamp })
    const { players, games } = await call('app:state')
    const bot = () => ({ kind: 'bot', id: random.pick(games[table].bots).id })
    const seats = [payloads.chance(0.8) ? { kind: 'person', id: players.active } : bot(), bot()]
    await call('table:start', { game: table, setup: { seats, first: random.below(2), length: null } })
    return open()
  }

  /** A wrong stamp, seat or move is refused before anything else is looked at, so many are put right. */
  async function corrected(input) {
    if (typeof input?.stamp !== 'string' || payloads.chance(0.1)) return input
    if (input.walletKind) return { ...input, stamp: stamps[input.walletKind] }
    const view = await tableWithGame(input.table)
    const right = { stamp: view?.stamp, seat: view?.turn, move: view?.legalMoves[0] }
    for (const [field, value] of Object.entries(right)) {
      if (field in input && payloads.chance(0.85)) input[field] = value ?? input[field]
    }
    return input
  }

  for (const name of ['stats:open', 'slots:open', 'lab:open', 'app:state']) await call(name)
  const names = Object.keys(calls)
  for (let round = 0; round < rounds; round++) {
    payloads.hear(app.read('profile').players)
    for (const left = [...names]; left.length > 0;) {
      const [name] = left.splice(random.below(left.length), 1)
      await call(name, await corrected(payloads.make(calls[name].input)))
    }
  }
  return succeeded
}
