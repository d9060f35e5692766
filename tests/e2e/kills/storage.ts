// Kills the real app while it archives, migrates or imports, and audits what is left, over and over.
import assert from 'node:assert/strict'
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, watch } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { lifetime } from '../../../bench/lifetime'
import { historiesOf, isGame } from '../../../src/main/archive/history'
import { PartFiles } from '../../../src/main/archive/part-files'
import { LongTask } from '../../../src/main/platform/long-task'
import { Random } from '../../../src/main/platform/random'
import { decode } from '../../../src/main/platform/storage/format'
import { writeFileSafelyAsync } from '../../../src/main/platform/storage/write-file'
import { profileFormat } from '../../../src/main/players/profile'
import { encodeExport } from '../../../src/main/transfer/export-file'
import { exportChunks } from '../../../src/main/transfer/export-stream'
import { overallTally } from '../../../src/shared/stats/types'
import { addTallies, outcomeFor } from '../../../src/shared/table/tally'
import { storedEntries } from '../../stored-games'
import { KEPT_DATA } from '../support/kept-data'
import { open } from './play'

function profileIn(folder) {
  const decoded = decode(profileFormat('Player'), readFileSync(join(folder, 'profile.json'), 'utf8'))
  assert.equal(decoded.state, 'good', 'The profile must load')
  return decoded.data
}

/** Gives a sorted key for each stored entry, having checked every checksum and that the totals count each once. */
function auditedEntries(folder) {
  const keys = historiesOf(profileIn(folder)).flatMap(({ player, game }) => {
    const entries = storedEntries(folder, player, game)
    const games = entries.filter(isGame)
    const tally = addTallies()
    for (const { seat, result } of games) tally[outcomeFor(seat, result.winner)]++
    const totals = player.totals[game]
    assert.deepEqual(overallTally(totals, 'all'), tally, 'The totals must count each game once')
    const reviewed = games.filter(({ review }) => review).length
    assert.equal(totals.figures.all.skill.results.count, reviewed, 'The totals must count each review once')
    return entries.map(({ id }) => `${player.name} ${game} ${id}`)
  })
  assert.equal(new Set(keys).size, keys.length, 'No game may be stored twice')
  return keys.sort()
}

/** Does `work` until the kill, which comes within `withinMs` of a change in `folder` to a file whose name matches. */
async function killOnChange(app, random, { folder, name = /./, withinMs = 0 }, work) {
  mkdirSync(folder, { recursive: true })
  const [delay, group] = [withinMs * random.fraction(), random.below(3) > 0]
  let watcher
  const changed = new Promise(
    (resolve) => (watcher = watch(folder, (_, file) => name.test(file) && resolve(null))),
  )
  // If the work ends with no such change, the kill comes then.
  let isKilling = false
  const working = work().catch((error) => (isKilling ? null : Promise.reject(error)))
  try {
    await Promise.race([changed, working])
  } finally {
    watcher.close()
  }
  if (delay >= 1) await sleep(delay)
  isKilling = true
  await app.kill({ group })
  await working
}

async function must(app, name, input?) {
  const { ok, value, refusal } = await app.call(name, input)
  assert.ok(ok, `${name} was refused: ${refusal}`)
  return value
}

/** How many bytes of the archive no profile has committed. */
function uncommittedBytes(folder) {
  const archive = join(folder, 'archive')
  const files = readdirSync(archive, { recursive: true }).filter((name) => /\.jsonl/.test(name))
  const written = files.reduce((bytes, name) => bytes + statSync(join(archive, name)).size, 0)
  const parts = historiesOf(profileIn(folder)).flatMap(({ history }) => history.parts)
  return parts.reduce((bytes, part) => bytes - part.bytes, written)
}

/** Each gives a function that makes one kill, and tells whether it fell in the middle of the work. */
const SCENARIOS = {
  async archiving(app) {
    const [you, friend] = (await lifetime(app.folder, { games: 4, spins: 0 })).players.map(({ id }) => ({
      kind: 'person',
      id,
    }))
    return async (random) => {
      const [before, bytesBefore] = [auditedEntries(app.folder), uncommittedBytes(app.folder)]
      await open(app)
      let shown = 0
      async function resignDuel() {
        const { table } = await must(app, 'table:open', { table: 'duel' })
        const setup = { seats: [you, friend], first: 0, length: null }
        const { stamp } = !table
          ? await must(app, 'table:start', { game: 'duel', setup })
          : table.ending
            ? await must(app, 'table:next', { table: 'duel', stamp: table.stamp })
            : table
        await must(app, 'table:resign', { table: 'duel', stamp, seat: 0 })
        shown++
      }
      await killOnChange(app, random, { folder: join(app.folder, 'archive'), withinMs: 4 }, async () => {
        for (let duels = random.below(3); duels >= 0; duels--) await resignDuel()
        await must(app, 'stats:afterReviews')
      })
      const after = auditedEntries(app.folder)
      assert.deepEqual(
        after.filter((key) => before.includes(key)),
        before,
        'No game may be lost',
      )
      assert.ok(
        [shown, shown + 1].includes((after.length - before.length) / 2),
        'Both players must have each duel',
      )
      return uncommittedBytes(app.folder) > bytesBefore
    }
  },

  async migrating(app) {
    const fixture = join(KEPT_DATA, 'v1')
    const expected = auditedEntries(fixture)
    const totalsIn = (folder) => profileIn(folder).players.map(({ totals }) => totals)
    const isUnderWay = () =>
      historiesOf(profileIn(app.folder)).some(({ history }) => history.pending.length > 0)
    return async (random) => {
      const isFresh = !existsSync(app.path('profile')) || !isUnderWay() || random.below(3) === 0
      if (isFresh) {
        for (const name of ['archive', 'backups', 'profile.backup.json'])
          rmSync(join(app.folder, name), { recursive: true, force: true })
        cpSync(fixture, app.folder, { recursive: true })
      }
      const moment = random.pick([
        ...(isFresh ? [{ folder: join(app.folder, 'backups'), withinMs: 8 }] : []),
        { folder: app.folder, name: /profile/, withinMs: 600 },
        { folder: join(app.folder, 'archive'), withinMs: 25 },
      ])
      // The first write of format 2 comes before there is a window to drive.
      const isAtStart = moment.folder.endsWith('backups')
      if (!isAtStart) await open(app)
      await killOnChange(app, random, moment, () =>
        isAtStart ? app.spawn() : must(app, 'stats:afterReviews'),
      )
      assert.deepEqual(auditedEntries(app.folder), expected, "Format 1's games must all be there")
      assert.deepEqual(totalsIn(app.folder), totalsIn(fixture), 'Its totals must stay as they were')
      return isUnderWay()
    }
  },

  async importing(app) {
    const files = []
    for (const seed of [1, 2, 3]) {
      const [folder, path] = [join(app.folder, `life-${seed}`), app.path(`export-${seed}`)]
      mkdirSync(folder)
      const data = await lifetime(folder, { games: 600, spins: 0, pool: 8, seed })
      const archive = new PartFiles(join(folder, 'archive'))
      await writeFileSafelyAsync(
        path,
        exportChunks(encodeExport({ data, bots: [] }), data, archive, new LongTask()),
      )
      files.push({ path, entries: auditedEntries(folder) })
    }
    await lifetime(app.folder, { games: 200, spins: 0, pool: 8, seed: 4 })
    return async (random) => {
      const before = auditedEntries(app.folder)
      const [{ path, entries }, mode] = [random.pick(files), random.pick(['add', 'add', 'replace'])]
      const expected = mode === 'add' ? [...new Set([...before, ...entries])].sort() : entries
      const moment = random.pick([
        { folder: join(app.folder, 'archive'), name: /incoming/, withinMs: 150 },
        { folder: join(app.folder, 'backups'), withinMs: 40 },
        { folder: join(app.folder, 'archive'), name: /jsonl|index/, withinMs: 4 },
      ])
      await open(app)
      await app.answerDialogs(path)
      // This clears away what the last kill left.
      await must(app, 'stats:open')
      let isDone = false
      await killOnChange(app, random, moment, async () => {
        await must(app, 'data:import', { ticket: (await must(app, 'data:inspect')).preview.ticket, mode })
        isDone = true
      })
      const after = auditedEntries(app.folder)
      assert.deepEqual(
        after,
        isDone || after.join() !== before.join() ? expected : before,
        'An import must be whole or absent',
      )
      return !isDone
    }
  },
}

export const STORAGE_SCENARIOS = Object.keys(SCENARIOS)

/** Gives how many of the kills fell in the middle of the work. */
export async function killDuring(scenario, app, { kills, seed, onKill = () => {} }) {
  const killOnce = await SCENARIOS[scenario](app)
  let interrupted = 0
  for (let kill = 0; kill < kills; kill++) {
    interrupted += Number(await killOnce(new Random(seed, kill)))
    assert.deepEqual(app.errors, [], 'Nothing may raise an error')
    onKill(kill + 1, interrupted)
  }
  return interrupted
}
