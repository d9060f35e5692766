import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { lifetime } from '../../../bench/lifetime'
import { PART_ENTRIES } from '../../../src/main/archive/part-files'
import { removePlayer } from '../../../src/main/players/players'
import { scratchFolder } from '../../cli/parlour'
import { expectTotalsOf } from '../stats/recount'
import { computer, stored } from './computer'

const START = Date.parse('2026-05-01')
const EVERYTHING = { filter: {}, offset: 0, limit: 200 }

const historyOf = ({ profile }, game = 'duel') => profile.data.players[0].histories[game]
const pathOf = (here, extension?) => here.archive.files.path(historyOf(here).parts[0], extension)
const idsShown = async (here) => (await here.ask('history', EVERYTHING)).entries.map(({ id }) => id)
const backupOf = ({ folder }, reason) =>
  join(
    folder,
    'backups',
    readdirSync(join(folder, 'backups')).find((name) => name.includes(reason)),
  )

/** Has played every game of the pool twice: 26 duels, and 26 rounds. */
async function played() {
  const here = computer()
  await here.playFrom(START, 52)
  return here
}

test('games leave the profile once they are reviewed, and a file is only ever added to', async () => {
  const here = await played()
  const before = readFileSync(pathOf(here), 'utf8')
  await here.playFrom(START + 1e7, 5)
  expect(historyOf(here)).toMatchObject({ pending: [], parts: [{ games: 31 }] })
  expect(readFileSync(pathOf(here), 'utf8').startsWith(before)).toBe(true)
  expectTotalsOf(computer(here.folder).entries('duel'), 'duel', here.profile.data.players[0].totals.duel)
})

test('a life of several files is whole, and a full file takes no more', async () => {
  const folder = scratchFolder()
  await lifetime(folder, { games: 4 * PART_ENTRIES, spins: 0, pool: 4 })
  const here = computer(folder)
  await here.playFrom(Date.now(), 1)
  expect(historyOf(here).parts.map(({ games }) => games)).toEqual([PART_ENTRIES, PART_ENTRIES, 1])
  const { total, entries } = await here.ask('history', {
    filter: { game: 'duel' },
    offset: PART_ENTRIES - 1,
    limit: 4,
  })
  expect(total).toBe(2 * PART_ENTRIES + 1)
  const expected = here
    .entries('duel')
    .slice(PART_ENTRIES - 2, PART_ENTRIES + 2)
    .reverse()
  expect(entries.map(({ id }) => id)).toEqual(expected.map(({ id }) => id))
})

test.each([0, 0.5, 1])('a kill after %s of an append neither loses nor doubles its games', async (share) => {
  const here = await played()
  here.play([0, 1, 2].map((number) => ({ number, time: START + 1e7 })))
  const killed = scratchFolder()
  cpSync(here.folder, killed, { recursive: true })
  const { bytes } = historyOf(here).parts[0]
  await here.reviews.catchUp()
  const appended = readFileSync(pathOf(here)).subarray(bytes)

  const restarted = computer(killed)
  appendFileSync(pathOf(restarted), appended.subarray(0, share * appended.length))
  await restarted.reviews.catchUp()
  await restarted.archive.check()
  expect(restarted.entries('duel')).toEqual(here.entries('duel'))
  expect([restarted.archive.notices, historyOf(restarted).pending]).toEqual([[], []])
})

test('games that cannot be archived stay in the profile, are shown, and move later', async () => {
  const here = computer()
  writeFileSync(join(here.folder, 'archive'), 'in the way')
  await here.playFrom(START, 5)
  const shown = await idsShown(here)
  expect([shown.length, historyOf(here).pending.length]).toEqual([5, 5])
  rmSync(join(here.folder, 'archive'))
  await here.reviews.catchUp()
  expect([await idsShown(here), historyOf(here).pending]).toEqual([shown, []])
})

describe('damage', () => {
  test('to any one byte costs only its line, or two if it joins them, and an export brings those back', async () => {
    const source = await played()
    const { text } = await source.exportText()
    const whole = stored(source.profile.data.players[0].totals)
    const { bytes } = historyOf(source).parts[0]
    const lineEnd = readFileSync(pathOf(source)).indexOf('\n')
    const property = fc.asyncProperty(fc.nat(bytes - 1), async (at) => {
      const folder = scratchFolder()
      cpSync(source.folder, folder, { recursive: true })
      const here = computer(folder)
      const contents = readFileSync(pathOf(here))
      const lost = contents[at] === 10 && at < bytes - 1 ? 2 : 1
      contents[at] ^= 0x40
      writeFileSync(pathOf(here), contents)

      await here.archive.check()
      expect(await here.ask('history', EVERYTHING)).toMatchObject({ total: 52 - lost, totalsOnly: lost })
      const [notice] = here.archive.notices
      expect(notice).toMatchObject({ kind: 'games-damaged', games: lost })
      expect(JSON.parse(readFileSync(notice.path, 'utf8')).lines).toHaveLength(1)
      expect(stored(here.profile.data.players[0].totals)).toEqual(whole)

      await here.importText(text, 'add')
      expect(here.entries('duel')).toEqual(source.entries('duel'))
      expectTotalsOf(here.entries('duel'), 'duel', here.profile.data.players[0].totals.duel)
      expect(historyOf(here).gaps).toEqual([])
    })
    await fc.assert(property, { numRuns: 12, seed: 15, examples: [[0], [lineEnd], [bytes - 1]] })
  })

  test('is found by the question that meets it, and a cut file keeps its start', async () => {
    const here = await played()
    const lines = readFileSync(pathOf(here), 'utf8').split('\n')
    writeFileSync(pathOf(here), lines.slice(0, 20).join('\n').slice(0, -9))
    expect(await idsShown(here)).toHaveLength(26 + 19)
    expect(here.archive.notices).toMatchObject([{ kind: 'games-damaged', games: 7 }])
    await here.playFrom(START + 1e7, 1)
    expect(here.entries('duel')).toHaveLength(20)
  })

  test.each([
    [
      'an index that is wrong',
      (here) => writeFileSync(pathOf(here, 'index'), readFileSync(pathOf(here, 'index')).fill(7, 40, 90)),
    ],
    ['an index that is gone', (here) => rmSync(pathOf(here, 'index'))],
    [
      'a BOM and CRLF',
      (here) =>
        writeFileSync(pathOf(here), `\ufeff${readFileSync(pathOf(here), 'utf8').replaceAll('\n', '\r\n')}`),
    ],
  ])('%s costs nothing', async (_, spoil) => {
    const here = await played()
    const answers = (of) =>
      Promise.all([of.ask('history', EVERYTHING), of.ask('overview', { period: 'all' })])
    const before = await answers(here)
    spoil(here)
    const restarted = computer(here.folder)
    expect([await answers(restarted), restarted.archive.notices]).toEqual([before, []])
  })

  test('if the profile and its backup are lost, a notice says so, and a copy brings the games back', async () => {
    const here = await played()
    const copy = here.profile.keepCopy('reset')
    here.profile.close()
    expect([here.archive.notices, computer(here.folder).archive.notices]).toEqual([[], []])
    const folder = scratchFolder()
    cpSync(here.archive.files.folder, join(folder, 'archive'), { recursive: true })

    const restarted = computer(folder)
    expect(restarted.archive.notices).toMatchObject([
      { kind: 'games-unlisted', path: join(folder, 'archive') },
    ])
    await restarted.playFrom(START + 1e7, 1)
    await restarted.importText(readFileSync(copy), 'add')
    expect(await idsShown(restarted)).toHaveLength(53)
  })

  test('a file that is gone is named once, play goes on, and its games return with it', async () => {
    const here = await played()
    const path = pathOf(here)
    renameSync(path, `${path}.away`)
    expect(await idsShown(here)).toHaveLength(26)
    expect(here.archive.notices).toEqual([{ file: 'archive', kind: 'games-missing', games: 26, path }])
    await here.playFrom(START + 1e7, 1)

    const restarted = computer(here.folder)
    await restarted.archive.check()
    expect(restarted.archive.notices).toEqual([])
    const there = computer()
    await there.importText((await restarted.exportText()).text)
    expect(await there.ask('history', EVERYTHING)).toMatchObject({ total: 27, totalsOnly: 26 })
    renameSync(`${path}.away`, path)
    await restarted.archive.check('missing')
    expect(await idsShown(restarted)).toHaveLength(53)
  })
})

describe('a backup has the games of its time', () => {
  test.each([
    ['reset', (here) => here.ask('reset', { parts: ['duel'] })],
    [
      'removal',
      ({ profile, ann }) => {
        profile.keepCopy('removal')
        profile.change((data) => removePlayer(data, ann.id))
      },
    ],
  ])('after a %s, which leaves the friend theirs', async (reason, remove) => {
    const here = await played()
    const [own, friends] = [here.entries('duel'), here.entries('duel', 1)]
    expect(friends).not.toEqual([])
    remove(here)
    expect(here.profile.data.players.map((_, player) => here.entries('duel', player))).toEqual(
      reason === 'reset' ? [[], friends] : [friends],
    )
    await here.importPath(backupOf(here, reason))
    expect(here.entries('duel')).toEqual(own)
  })

  test('though its file has grown since, and the later backup still has the later ones', async () => {
    const here = await played()
    const early = here.profile.keepCopy('test')
    await here.playFrom(START + 1e7, 3)
    const later = here.entries('duel')
    await here.importPath(early)
    await here.playFrom(START + 2e7, 1)
    expect(here.entries('duel')).toHaveLength(27)
    await here.importPath(backupOf(here, 'import'))
    expect(here.entries('duel')).toEqual(later)
  })

  test('on another computer, if its data folder came too; otherwise the preview says what is not there', async () => {
    const [here, there] = [await played(), computer()]
    const backup = here.profile.keepCopy('test')
    const friends = ['duel', 'blackjack']
      .flatMap((game) => here.entries(game, 1))
      .filter(({ match }) => !match)
    expect((await there.inspect(readFileSync(backup))).preview).toMatchObject({
      games: 0,
      brokenGames: 52 + friends.length,
    })
    await there.importPath(backup)
    expect(there.entries('blackjack')).toEqual(here.entries('blackjack'))
  })
})

test('a declined, cancelled or refused import leaves no file behind', async () => {
  const [here, there] = [await played(), computer()]
  const { text } = await here.exportText()
  mkdirSync(join(there.folder, 'archive'))
  const files = () => readdirSync(join(there.folder, 'archive'), { recursive: true })
  await there.inspect(text)
  expect(files()).not.toEqual([])
  await there.importer.decline()
  expect(files()).toEqual([])
  expect(await there.inspect(text.slice(0, -9))).toEqual({ problem: { reason: 'not-json' } })
  expect(files()).toEqual([])
})

test('a renamed bot keeps its archived games', async () => {
  const here = computer()
  here.library.create('duel', 'a.js', 'first')
  await (await here.sit('duel', [here.ann, { kind: 'script', id: 'a.js' }])).act('resign', { seat: 0 })
  await here.reviews.catchUp()
  here.library.rename('duel', 'a.js', 'champ.js')
  const opponent = { kind: 'script', id: 'champ.js' }
  expect(await here.ask('opponents')).toEqual([{ game: 'duel', opponent, games: 1 }])
  expect((await here.ask('history', { ...EVERYTHING, filter: { opponent } })).entries).toMatchObject([
    { seats: [here.ann, opponent] },
  ])
})
