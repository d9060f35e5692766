// Plays the built app, and keeps the data folder that it writes, and an export, for later versions to open. See docs/data.md.
import assert from 'node:assert/strict'
import { cpSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { Random } from '../src/main/platform/random'
import { FORMAT_VERSION } from '../src/main/platform/storage/format'
import { App, ROOT } from '../tests/e2e/support/app'
import { startDisplay } from '../tests/e2e/support/display'
import { KEPT_DATA, KEPT_EXPORTS } from '../tests/e2e/support/kept-data'

const KEPT = ['settings.json', 'profile.json', 'lab.json', 'archive', 'bots', 'versions', 'contests']

const app = new App()
const random = new Random('fixture')
const bot = (id) => ({ kind: 'bot', id })
const person = (id) => ({ kind: 'person', id })
const script = { kind: 'script', id: 'mine.js' }

async function call(name, input?) {
  const reply = await app.call(name, input)
  assert.ok(reply.ok, `${name} was refused as ${reply.refusal}`)
  return reply.value
}

async function position(table) {
  const { table: view } = await call('table:open', { table })
  return { view, at: { table, stamp: view.stamp } }
}

/** Plays to the end of the match, or else up to a person's turn after this many moves. */
async function play(table, { moves = Infinity, coached = false } = {}) {
  for (let made = 0; ; made++) {
    const { view, at } = await position(table)
    const { turn: seat, seats, legalMoves, inMatch, verdict } = view
    if (seat === null) {
      if (!inMatch || verdict) return
      await call('table:next', at)
    } else if (seats[seat].kind !== 'person') await call('table:step', at)
    else if (made >= moves) return
    else {
      if (coached) await call('coach:advise', { ...at, game: view.game, seat })
      await call('table:move', { ...at, seat, move: random.pick(legalMoves) })
    }
  }
}

async function begin(game, seats, { length = null, headStart, ...how } = {}) {
  await call('table:start', { game, setup: { seats, first: 'lot', length, headStart } })
  await play(game, how)
}

async function finish(game, seats, how = {}) {
  await begin(game, seats, { length: game === 'blackjack' ? 3 : null, ...how })
  if (how.moves) await call('table:resign', { ...(await position(game)).at, seat: 0 })
  await call('table:leave', (await position(game)).at)
}

/** The last spin is paid but never shown. */
async function spin(times, bet) {
  let { wallet } = await call('slots:open')
  for (let spun = 0; spun < times; spun++) {
    const at = () => ({ walletKind: 'own', stamp: wallet.stamp })
    if (wallet.empty) wallet = await call('slots:refill', at())
    wallet = (await call('slots:spin', { ...at(), bet: wallet.balance < bet ? 10 : bet })).wallet
  }
}

async function tryPuzzles(game) {
  for (const kind of ['daily', 'rated']) {
    const { stamp, view, seat } = (await call('puzzles:open', { game, kind })).puzzle
    await call('puzzles:move', { game, kind, stamp, move: game === 'duel' ? view.hands[seat][0] : 'stand' })
  }
}

/** A trial leaves a version of the bot, and any other contest is saved. */
async function playContests(game) {
  const botRefs = [
    { kind: 'own', id: script.id },
    { kind: 'builtIn', id: 'medium' },
  ]
  for (const trial of [true, false]) await call('arena:contest', { game, botRefs, games: 20, seed: 1, trial })
}

async function playEverything() {
  await call('players:add', { name: 'Нефертити', face: 'pharaoh' })
  const { all } = await call('players:add', { name: 'نور', face: 'pharaoh' })
  const [first, second, third] = all.map(({ id }) => person(id))
  const { games } = await call('app:state')

  for (const game of ['duel', 'blackjack']) {
    cpSync(join(ROOT, `resources/bots/${game}/starter.js`), join(app.folder, `bots/${game}/${script.id}`))
    for (const { id } of games[game].bots) await finish(game, [first, bot(id)])
    await finish(game, [first, second])
    await finish(game, [first, script])
    await finish(game, [first, bot('hard')], { coached: true })
    await finish(game, [first, bot('easy')], { moves: game === 'duel' ? 4 : 1 })
    await tryPuzzles(game)
    await playContests(game)
  }
  await finish('duel', [first, second], { length: 3, headStart: { seat: 1, points: 2 } })
  const [{ game, order }] = (await call('stats:history', { filter: {}, offset: 3, limit: 1 })).entries
  await call('stats:star', { game, order, starred: true })
  await spin(300, 500)
  await begin('duel', [first, bot('expert')], { moves: 7 })
  await begin('blackjack', [first, bot('hard')], { moves: 6 })
  const transcript = { deal: null, first: 0, moves: [3, 9, 11, 0] }
  await call('table:practise', { game: 'duel', seats: [first, bot('hard')], transcript })

  await call('players:switch', { id: second.id })
  await begin('duel', [second, third], { moves: 3 })
  await begin('blackjack', [second, script], { length: 21, moves: 2 })
  await call('players:switch', { id: first.id })

  const { draft, checked } = await call('lab:open')
  await call('lab:pin', { machine: { ...checked.machine, name: 'Pinned' } })
  await call('lab:edit', { draft: { ...draft, name: 'Mine', pays: { ...draft.pays, WINGS: 'lots' } } })
  await call('settings:change', { volume: 0.25 })
  // Not in the duel, which is on screen at launch: the coach's advice would change its record.
  await call('players:prefer', { id: first.id, game: 'blackjack', bot: 'expert', coach: true })
  await call('stats:afterReviews')
}

const stopDisplay = await startDisplay()
try {
  await app.launch()
  await playEverything()
  await app.answerDialogs(join(KEPT_EXPORTS, `v${FORMAT_VERSION}.json`))
  await call('data:export')
  await app.quit()
  assert.deepEqual(app.errors, [])
  // It would name a folder of this computer.
  app.write('settings', { ...app.read('settings'), dialogFolder: undefined })
  const folder = join(KEPT_DATA, `v${FORMAT_VERSION}`)
  rmSync(folder, { recursive: true, force: true })
  for (const name of KEPT) cpSync(join(app.folder, name), join(folder, name), { recursive: true })
  console.log(`Wrote ${folder}`)
} finally {
  await app.dispose()
  stopDisplay()
}
