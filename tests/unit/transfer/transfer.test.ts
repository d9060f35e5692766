import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text as textOf } from 'node:stream/consumers'
import fc from 'fast-check'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { lifetime } from '../../../bench/lifetime'
import { historiesOf, isGame } from '../../../src/main/archive/history'
import { PartFiles } from '../../../src/main/archive/part-files'
import { sampleBots, STARTER } from '../../../src/main/arena/samples'
import { LongTask } from '../../../src/main/platform/long-task'
import { decode, encode, FORMAT_VERSION } from '../../../src/main/platform/storage/format'
import { scriptIdsOf } from '../../../src/main/players/occupants'
import { removePlayer } from '../../../src/main/players/players'
import { moveSharedPreferences } from '../../../src/main/players/preferences'
import { profileFormat } from '../../../src/main/players/profile'
import { reset } from '../../../src/main/stats/reset'
import { encodeExport } from '../../../src/main/transfer/export-file'
import { exportChunks } from '../../../src/main/transfer/export-stream'
import { recordOf } from '../../../src/shared/platform/collections'
import { Refusal } from '../../../src/shared/platform/refusal'
import { scratchFolder } from '../../cli/parlour'
import { storedEntries } from '../../stored-games'
import { computer, stored } from '../archive/computer'
import { matchPlans, memoryProfile, playMatches } from '../stats/random-play'
import { bot, openParlour } from '../table/open-tables'

const backupsOf = ({ folder }) =>
  readdirSync(join(folder, 'backups')).map((name) => readFileSync(join(folder, 'backups', name)))

const FIXTURES = join(import.meta.dirname, '../../fixtures')
const EXPORT_1 = readFileSync(join(FIXTURES, 'exports/v1.json'), 'utf8')

const lifeFolder = mkdtempSync(join(tmpdir(), 'parlour-'))
let longHistory
let exportOfIt
beforeAll(async () => {
  longHistory = await lifetime(lifeFolder, { games: 600, spins: 500, pool: 5 })
  const head = encodeExport({ data: longHistory, settings: { language: 'ru' }, bots: [] })
  exportOfIt = await textOf(
    exportChunks(head, longHistory, new PartFiles(join(lifeFolder, 'archive')), new LongTask()),
  )
})
afterAll(() => rmSync(lifeFolder, { recursive: true }))
const exported = () => exportOfIt

/** A profile with its games written out, in place of the files that hold them. */
function withGames(folder, data) {
  const players = data.players.map((player) => ({
    ...player,
    histories: recordOf(['duel', 'blackjack'], (game) => ({
      ...player.histories[game],
      parts: [],
      pending: storedEntries(folder, player, game),
    })),
  }))
  return stored({ ...data, players })
}
const lifeOf = ({ folder, profile }) => withGames(folder, profile.data)

test('export then import changes nothing, here or on another computer', async () => {
  const source = fc.string({ unit: 'grapheme' }).filter((text) => !text.startsWith('\ufeff'))
  const property = fc.asyncProperty(matchPlans, source, fc.nat(20), async (plans, source, volume) => {
    const played = memoryProfile()
    played.data.players[0].wallet = longHistory.players[0].wallet
    await playMatches(played, plans)
    const [here, there] = [computer(), computer()]
    here.profile.change((data) => Object.assign(data, played.data))
    here.settings.change((data) => Object.assign(data, { volume: volume / 20, language: 'ru' }))
    here.bots.create('blackjack', 'Мой бот.ts', source)

    await here.reviews.catchUp()
    const before = [lifeOf(here), stored(here.settings.data)]
    const { text } = await here.exportText()
    for (const target of [here, there]) {
      await target.importText(text)
      const restarted = computer(target.folder)
      expect([lifeOf(restarted), restarted.settings.data]).toEqual(before)
      expect(target.bots.list('blackjack')).toEqual(['Мой бот.ts'])
      expect(target.bots.read('blackjack', 'Мой бот.ts').source).toBe(source)
    }
  })
  await fc.assert(property, { numRuns: 8, seed: 7 })
})

test('a file with a BOM, CRLF and indents imports the same', async () => {
  const here = computer()
  await here.importText(
    `\ufeff${JSON.stringify(JSON.parse(exported()), null, 2).replaceAll('\n', '\r\n')}\r\n`,
  )
  expect(lifeOf(here)).toEqual(withGames(lifeFolder, longHistory))
})

describe('a bad import is refused whole, with the reason', () => {
  const edited = (edit) => () => {
    const file = JSON.parse(exported())
    edit(file.data, file)
    return JSON.stringify(file)
  }
  const value = (where) => ({ reason: 'value', where })

  test.each([
    ['an empty file', () => '', { reason: 'not-json' }],
    ['a cut file', () => exported().slice(0, -2), { reason: 'not-json' }],
    ['UTF-16', () => Buffer.from(`\ufeff${exported()}`, 'utf16le'), { reason: 'not-utf8' }],
    ['the settings file', () => '{"version":1,"data":{"language":"en"}}', { reason: 'foreign' }],
    ['17 MB', () => ' '.repeat(17 * 2 ** 20), { reason: 'too-large' }],
    ['three million bad games', edited((_, file) => (file.games = Array(3e6).fill(0))), value('games[0]')],
    [
      'a million empty games',
      edited((data) => (data.players[0].histories.duel.pending = Array(1e6).fill({}))),
      value('data.players[0].histories.duel.pending[0]'),
    ],
    [
      'a million bad moves',
      edited((_, file) => (file.games[400].transcript.moves = Array(1e6).fill(null))),
      value('games[400].transcript.moves'),
    ],
    ['a bad time', edited((_, file) => (file.games[7].finishedAt = 'x')), value('games[7].finishedAt')],
    ['a game before its end', edited((_, file) => (file.games[7].order = 0)), value('games[7].order')],
    ['an unknown game', edited((_, file) => (file.games[7].game = 'chess')), value('games[7].game')],
    [
      'a bad match',
      edited((_, file) => (file.games = [{ ...file.games.find(({ match }) => match), match: 1 }])),
      value('games[0].match'),
    ],
    ['a game of no player', edited((_, file) => (file.games[7].player = 'f'.repeat(12))), { reason: 'ids' }],
    ['a game against nobody', edited((_, file) => (file.games[7].opponent = 99)), { reason: 'ids' }],
    ['nesting without end', () => '['.repeat(1e7), { reason: 'foreign' }],
    ['an invisible name', edited((data) => (data.players[1].name = '\u3164')), value('data.players[1].name')],
    ['a bad machine', edited((_, file) => (file.lab = { draft: {} })), value('lab.draft.name')],
    [
      'a bad value in format 1',
      () => EXPORT_1.replace('"totals":{"duel"', '"totals":{"x"'),
      value('data.players[0].totals.duel'),
    ],
    ['a newer version', edited((_, file) => (file.version = FORMAT_VERSION + 1)), { reason: 'newer' }],
    ['a blank name', edited((data) => (data.players[1].name = ' ')), value('data.players[1].name')],
    ['a bad setting', edited((_, file) => (file.settings.volume = 2)), value('settings.volume')],
    ['a bot of no game', edited((_, file) => file.bots.push({ game: '..' })), value('bots[0].game')],
    [
      'a topped-up wallet',
      edited((data) => data.players[1].wallet.balance++),
      { reason: 'wallet', number: 2 },
    ],
    ['nobody playing', edited((data) => (data.active = 'f'.repeat(12))), { reason: 'ids' }],
    ['two players of one id', edited((data) => (data.players[1].id = data.active)), { reason: 'ids' }],
  ])('%s', async (_, contents, problem) => {
    const { folder, profile, importer, inspect } = computer()
    const { preview } = await inspect(exported())
    const before = stored([profile.data, readdirSync(folder)])
    expect(await inspect(contents())).toEqual({ problem })
    await expect(importer.import(preview.ticket, 'replace')).rejects.toThrow('stale')
    expect([profile.data, readdirSync(folder)]).toEqual(before)
  })

  test('whatever value is spoilt, the file is refused or else still loads after a restart', async () => {
    const life = scratchFolder()
    await lifetime(life, { games: 4, spins: 9 })
    const { text: small } = await computer(life).exportText()
    const pathsIn = (node) =>
      node && typeof node === 'object'
        ? Object.keys(node).flatMap((key) => [[key], ...pathsIn(node[key]).map((path) => [key, ...path])])
        : []
    const paths = pathsIn(JSON.parse(small))
    const junk = fc.constantFrom(undefined, null, -1, 0, 1, 0.5, 1e300, '', 'x', [], {})
    const { folder, inspect, importer, reviews } = computer()
    const property = fc.asyncProperty(fc.nat(paths.length - 1), junk, async (index, spoilt) => {
      const file = JSON.parse(small)
      paths[index].slice(0, -1).reduce((node, key) => node[key], file)[paths[index].at(-1)] = spoilt
      const { preview } = await inspect(JSON.stringify(file))
      if (!preview) return
      await importer.import(preview.ticket, index % 2 ? 'replace' : 'add')
      await reviews.catchUp()
      expect(openParlour({ folder }).profile.notices).toEqual([])
    })
    await fc.assert(property, { numRuns: 120, seed: 7 })
  })
})

describe('whatever loads and exports also imports, and the preview says what is wrong with it', () => {
  const [first, second] = [{ miscounted: ['Player'] }, { brokenGames: 1 }]
  const gamesOf = (data, game = 'duel') => data.players[0].histories[game].pending
  test.each([
    ['a win that no game explains', (data) => data.players[0].totals.duel.others.all.wins++, first],
    ['a free spin', (data) => data.players[0].wallet.spins++, first],
    ['a game twice', (data) => gamesOf(data).push(gamesOf(data)[0]), second],
    ['a move too many', (data) => gamesOf(data, 'blackjack')[0].transcript.moves.push('hit'), second],
    ['an unfinished game', (data) => gamesOf(data)[0].transcript.moves.pop(), second],
    ['another score', (data) => gamesOf(data)[0].result.points[0]++, second],
    [
      'two of one name',
      (data) => (data.players[1].name = 'PLAYER'),
      { incoming: [{ name: 'Player' }, { name: 'PLAYER 2' }] },
    ],
  ])('%s', async (_, spoil, said) => {
    const [folder, data] = [scratchFolder(), stored(longHistory)]
    for (const { history } of historiesOf(data)) {
      Object.assign(history, {
        parts: [],
        pending: [...new PartFiles(join(lifeFolder, 'archive')).entries(history)],
      })
    }
    spoil(data)
    writeFileSync(join(folder, 'profile.json'), encodeExport({ data, bots: [] }))
    const [here, there] = [computer(folder), computer()]
    expect(here.profile.notices).toEqual([])
    const preview = await there.importText((await here.exportText()).text)
    expect(preview).toMatchObject({ miscounted: [], brokenGames: 0, ...said })
    expect(there.profile.data.players[0]).toEqual({ ...data.players[0], histories: expect.anything() })
    expect(there.entries('duel').length + there.entries('blackjack').filter(isGame).length).toBe(
      600 - Number(said === second && _ !== 'a game twice'),
    )
  })
})

describe('format 1', () => {
  function openedFolder() {
    const folder = scratchFolder()
    cpSync(join(FIXTURES, 'data/v1'), folder, { recursive: true })
    const opened = computer(folder)
    moveSharedPreferences(opened.settings, opened.profile)
    return opened
  }

  test('an export gives all that its data folder does, and its shared settings go to the player', async () => {
    const [opened, there] = [openedFolder(), computer()]
    await there.importText(EXPORT_1)
    await opened.reviews.catchUp()
    const { players, active } = lifeOf(opened)
    expect(lifeOf(there)).toMatchObject({
      active,
      players: players.map((player) => ({ ...player, tables: {} })),
    })
    expect(there.settings.data).toMatchObject({ volume: 0.25, speed: 'instant' })
    expect(there.settings.data).not.toHaveProperty('sharedPreferences')
    expect(there.bots.read('duel', 'mine.js')).toEqual(opened.bots.read('duel', 'mine.js'))

    const file = JSON.parse(EXPORT_1)
    Object.assign(file.settings, {
      duelBot: 'custom',
      blackjackBot: 'medium',
      strength: 0.9,
      duelCoach: true,
      blackjackCoach: true,
    })
    await there.importText(JSON.stringify(file))
    expect(there.profile.data.players[0].preferences).toEqual({
      duel: { bot: 'level-9', coach: true },
      blackjack: { bot: 'medium', coach: true },
    })
  })

  test('its records move into the archive whole, and change no total', async () => {
    const opened = openedFolder()
    const { records } = JSON.parse(readFileSync(join(FIXTURES, 'data/v1/profile.json'), 'utf8')).data
    const totals = () => stored(opened.profile.data.players.map(({ totals }) => totals))
    const before = totals()
    await opened.reviews.catchUp()
    expect([totals(), historiesOf(opened.profile.data).flatMap(({ history }) => history.pending)]).toEqual([
      before,
      [],
    ])
    let checked = 0
    for (const { id } of opened.profile.data.players) {
      opened.profile.data.active = id
      const expected = records.flatMap(({ owners, appraised, coached, ...record }) =>
        owners
          .filter((seat) => record.seats[seat].id === id)
          .map((seat) => ({
            ...record,
            seat,
            coached: coached[seat],
            review: { accuracy: appraised[seat].accuracy, luck: appraised[seat].fortune },
          })),
      )
      checked += expected.length
      expect((await opened.ask('history', { filter: {}, offset: 0, limit: 200 })).entries).toMatchObject(
        expected.reverse(),
      )
    }
    expect(checked).toBeGreaterThanOrEqual(records.length)
  })

  test('a backup imports with its games in progress', async () => {
    const there = computer()
    const preview = await there.importText(readFileSync(join(FIXTURES, 'data/v1/profile.json')))
    expect(preview.unfinished.restored).toBe(5)
    const tables = ({ profile }) => profile.data.players.map(({ tables }) => tables)
    expect(tables(there)).toEqual(tables(openedFolder()))
  })

  test.each([
    [
      ['\u3164', 'Player', '\u2800\u115f'],
      ['Player 2', 'Player', 'Player 3'],
    ],
    [
      ['Ann', 'A\u200bnn', 'Ann\u3164'],
      ['Ann', 'Ann 2', 'Ann 3'],
    ],
  ])('the names %j open as %j', async (before, after) => {
    const [file, folder, there] = [JSON.parse(EXPORT_1), scratchFolder(), computer()]
    before.forEach((name, index) => (file.data.players[index].name = name))
    writeFileSync(join(folder, 'profile.json'), JSON.stringify(file))
    await there.importText(JSON.stringify(file))
    for (const { profile } of [computer(folder), there]) {
      expect(profile.data.players.map(({ name }) => name)).toEqual(after)
    }
  })

  test('a removed player has the name of their latest game', async () => {
    const [file, there] = [JSON.parse(EXPORT_1), computer()]
    const [{ id }] = file.data.players.splice(1, 1)
    const rivalry = (game) =>
      file.data.players[0].totals[game].rivalries.find(({ opponent }) => opponent.id === id)
    rivalry('blackjack').name = 'Later'
    await there.importText(JSON.stringify(file))
    expect(there.profile.data.removed).toEqual([{ id, name: 'Later' }])
  })
})

test("the Lab's machine travels, and an edited one that it replaces is kept", async () => {
  const [here, there] = [computer(), computer()]
  const name = ({ lab }, name) => lab.change((data) => (data.draft = { ...data.draft, name }))
  name(here, 'Mine')
  const { text } = await here.exportText()
  expect([(await there.importText(text)).lab, (await there.importText(text)).lab]).toEqual([
    'replaces-default',
    null,
  ])
  name(there, 'Theirs')
  expect((await there.importText(text)).lab).toBe('replaces-edits')
  expect(computer(there.folder).lab.data.draft.name).toBe('Mine')
  const copies = backupsOf(there).map((copy) => JSON.parse(copy).data.draft?.name)
  expect(copies.filter(Boolean)).toEqual(['Theirs'])
})

describe('unfinished games', () => {
  async function midGame() {
    const here = computer()
    await (await here.sit('duel', [here.ann, here.bob])).act('move', { seat: 0, move: 7 })
    await here.sit('blackjack', [here.ann, bot('easy')])
    return here
  }

  test('are not exported, and outlast an import that has their players', async () => {
    const { profile, exportText, importText } = await midGame()
    const before = stored(profile.data)
    const { text } = await exportText()
    expect(text).not.toMatch(/transcript|"deal"|"moves"/)
    expect((await importText(text)).unfinished).toEqual({ kept: 2, dropped: 0, restored: 0 })
    expect(profile.data).toEqual(before)
  })

  test('go with a player whom the file lacks, as the preview says', async () => {
    const { profile, bob, importText } = await midGame()
    const data = stored(profile.data)
    removePlayer(data, bob.id)
    expect((await importText(encodeExport({ data, bots: [] }))).unfinished).toEqual({
      kept: 1,
      dropped: 1,
      restored: 0,
    })
    expect(Object.keys(profile.data.players[0].tables)).toEqual(['blackjack'])
  })

  test('go if the file has counted them already', async () => {
    const here = await midGame()
    const copy = computer()
    await copy.importText(readFileSync(join(here.folder, 'profile.json')))
    await (await copy.sit('duel')).playOut()
    expect((await here.importText((await copy.exportText()).text)).unfinished).toEqual({
      kept: 1,
      dropped: 1,
      restored: 0,
    })
  })

  test('come back from the backup made before the removal of a guest at the table', async () => {
    const { folder, profile, bob, importText } = await midGame()
    const before = stored(profile.data)
    profile.keepCopy('removal')
    profile.change((data) => removePlayer(data, bob.id))
    expect((await importText(backupsOf({ folder })[0])).unfinished).toEqual({
      kept: 1,
      dropped: 0,
      restored: 1,
    })
    expect(profile.data).toEqual(before)
  })

  test('are exported when they cannot be saved, and take the place of their older state', async () => {
    const here = await midGame()
    const onDisk = scratchFolder()
    cpSync(here.folder, onDisk, { recursive: true })
    await (await here.sit('duel')).act('move', { seat: 1, move: 3 })
    await (await here.sit('blackjack')).playOut()
    vi.spyOn(here.profile, 'flush').mockReturnValue(false)
    const { text, report } = await here.exportText()
    expect(report.unfinished).toBe(2)

    const restarted = computer(onDisk)
    expect((await restarted.importText(text)).unfinished).toEqual({ kept: 0, dropped: 0, restored: 2 })
    await here.reviews.catchUp()
    expect(lifeOf(restarted)).toEqual(lifeOf(here))

    const duel = await restarted.sit('duel')
    await duel.act('move', { seat: (await duel.view()).turn, move: 5 })
    await restarted.importText(text)
    expect(restarted.profile.data.players[0].tables.duel.transcript.moves).toEqual([7, 3, 5])
  })

  test('come back with their players, from the backup that an import kept', async () => {
    const { folder, profile, importText } = await midGame()
    const before = stored(profile.data)
    expect((await importText(exported())).unfinished).toEqual({ kept: 0, dropped: 2, restored: 0 })
    expect((await importText(backupsOf({ folder })[0])).settings).toBe(false)
    expect(profile.data).toEqual(before)
  })
})

test('nothing is imported if the backup cannot be kept', async () => {
  const { folder, profile, importText } = computer()
  const before = stored(profile.data)
  writeFileSync(join(folder, 'backups'), 'in the way')
  await expect(importText(exported())).rejects.toThrow('not-saved')
  expect(profile.data).toEqual(before)
})

describe('a long import', () => {
  /** Every step seems slow, so that each is reported. */
  function slowClock() {
    let now = 0
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 10))
    onTestFinished(() => clock.mockRestore())
  }

  test('reports its progress, and its one backup holds what was saved meanwhile', async () => {
    const { folder, profile, importer, inspect } = computer()
    const bots = ['a.js', 'b.js'].map((name) => ({ game: 'duel', name, source: name }))
    const { preview } = await inspect(encodeExport({ data: longHistory, bots }))
    slowClock()
    const onProgress = vi.fn(({ done }) => profile.change((data) => (data.players[0].name = `After ${done}`)))
    await importer.import(preview.ticket, 'replace', { onProgress })
    expect(onProgress.mock.calls.flat()).toEqual([1, 2].map((done) => ({ step: 'bots', done, total: 2 })))
    expect(backupsOf({ folder }).map((copy) => JSON.parse(copy).data.players[0].name)).toEqual(['After 2'])
  })

  test('can be cancelled half-way, and then changes nothing', async () => {
    const { folder, profile, importer, inspect } = computer()
    const before = stored(profile.data)
    const { preview } = await inspect(exported())
    slowClock()
    const cancel = new AbortController()
    const onProgress = ({ step, done }) =>
      step === 'games' && done > 400 && cancel.abort(new Refusal('cancelled'))
    await expect(
      importer.import(preview.ticket, 'add', { signal: cancel.signal, onProgress }),
    ).rejects.toThrow('cancelled')
    expect([profile.data, readdirSync(join(folder, 'archive'))]).toEqual([before, []])
  })
})

describe('bots', () => {
  test('never overwrite a different file, leave their folder or come twice', async () => {
    const { profile, bots, importText } = computer()
    bots.create('duel', 'same.js', 'a\r\nb')
    bots.create('duel', 'Mine.js', 'mine')
    const incoming = Object.entries({ 'same.js': 'a\nb', 'mine.js': 'theirs', '../up.js': 'up' })
    const text = encodeExport({
      data: profile.data,
      bots: incoming.map(([name, source]) => ({ game: 'duel', name, source })),
    })
    expect([(await importText(text)).bots, (await importText(text)).bots]).toEqual([2, 0])
    expect(
      Object.fromEntries(bots.list('duel').map((name) => [name, bots.read('duel', name).source])),
    ).toEqual({
      'same.js': 'a\r\nb',
      'Mine.js': 'mine',
      'mine (2).js': 'theirs',
      '_._up.js': 'up',
    })
  })

  test.each([
    ['an untouched starter gives way', sampleBots('duel').get(STARTER), 'my-bot.js'],
    ['an edited one keeps its name', 'edited', 'my-bot (2).js'],
  ])('keep their seat and statistics: %s', async (_, ownText, name) => {
    const [here, there] = [computer(), computer()]
    here.library.create('duel', 'my-bot.js', 'imported')
    const table = await here.sit('duel', [here.ann, { kind: 'script', id: 'my-bot.js' }])
    await table.act('resign', { seat: 0 })
    there.library.createFirstBot('duel', ownText)
    const { text } = await here.exportText()
    for (const added of [1, 0]) {
      expect((await there.importText(text)).bots).toBe(added)
      const { players } = there.profile.data
      const { setups, totals } = players[0]
      const occupants = [
        setups.duel.seats[1],
        totals.duel.rivalries[0].opponent,
        there.entries('duel')[0].opponent,
      ]
      expect(occupants.map(({ id }) => id)).toEqual([name, name, name])
      expect(there.bots.read('duel', name).source).toBe('imported')
    }
  })

  test('are exported with an edit that could not be saved', async () => {
    const { library, bots, exportText } = computer()
    const { version } = library.create('duel', 'a.js', 'old')
    vi.spyOn(bots, 'save').mockImplementation(() => {
      throw new Refusal('not-saved')
    })
    expect(() => library.save('duel', 'a.js', 'new', version)).toThrow('not-saved')
    expect(JSON.parse((await exportText()).text).bots).toEqual([
      { game: 'duel', name: 'a.js', source: 'new' },
    ])
  })

  test(
    'all travel when there are 3,000, and the folder is not listed again for each',
    { tags: 'slow' },
    async () => {
      const [here, there] = [computer(), computer()]
      mkdirSync(here.bots.folder('duel'), { recursive: true })
      for (let n = 0; n < 3000; n++) writeFileSync(join(here.bots.folder('duel'), `${n}.js`), `// ${n}`)
      const listings = [here, there].map(({ bots }) => vi.spyOn(bots, 'list'))
      await there.importText((await here.exportText()).text)
      expect(listings.flatMap(({ mock }) => mock.calls).length).toBeLessThan(10)
      expect(there.bots.list('duel')).toHaveLength(3000)
    },
    60_000,
  )

  test('that cannot be read or would not fit are named, and the export still imports', async () => {
    const { bots, exportText, inspect } = computer()
    for (const name of ['a', 'b', 'c']) bots.create('duel', name, '\u0001'.repeat(2 ** 20))
    writeFileSync(join(bots.folder('duel'), 'binary.js'), Buffer.from([0xff]))
    const { text, report } = await exportText()
    expect(report.leftOut).toEqual(['binary.js', 'c.js'])
    expect(await inspect(text)).toHaveProperty('preview')
  })
})

describe('a bot keeps its identity through an import on the same computer', () => {
  /** Has lost a duel to `a.js`, and then made a backup and an export. */
  async function played() {
    const here = computer()
    here.library.create('duel', 'a.js', 'first')
    const table = await here.sit('duel', [here.ann, { kind: 'script', id: 'a.js' }])
    await table.act('resign', { seat: 0 })
    return {
      ...here,
      backup: encode(here.profile.data),
      exported: (await here.exportText()).text,
      path: (name) => join(here.bots.folder('duel'), name),
      ids: () => [...scriptIdsOf(here.profile.data, 'duel')],
      sources: () => recordOf(here.bots.list('duel'), (name) => here.bots.read('duel', name).source),
    }
  }

  describe.each([
    ['in the app', ({ library }) => library.remove('duel', 'a.js')],
    ['by another program', ({ path }) => rmSync(path('a.js'))],
  ])('when it was deleted %s, and a new bot has its name', (_, remove) => {
    async function replaced(source) {
      const here = await played()
      remove(here)
      here.library.create('duel', 'a.js', source)
      return here
    }

    test.each(['second', 'first'])(
      'a backup credits nothing to the new one, whose text is %s',
      async (source) => {
        const here = await replaced(source)
        await here.importText(here.backup)
        expect(here.ids()).toEqual([expect.stringMatching(/^deleted\/.*a\.js$/)])
      },
    )

    test.each(['second', 'first'])(
      'an export brings it back beside the new one, whose text is %s',
      async (source) => {
        const here = await replaced(source)
        for (const added of [1, 0]) {
          expect((await here.importText(here.exported)).bots).toBe(added)
          expect([here.ids(), here.sources()]).toEqual([
            ['a (2).js'],
            { 'a.js': source, 'a (2).js': 'first' },
          ])
        }
      },
    )
  })

  test('when it was deleted and forgotten by a reset, a new bot still inherits nothing', async () => {
    const here = await played()
    here.profile.change((data) => {
      reset(data, 'duel')
      Object.assign(data.players[0], { tables: {}, setups: {} })
    })
    rmSync(here.path('a.js'))
    here.library.create('duel', 'a.js', 'second')
    await here.importText(here.backup)
    expect(here.ids()).toEqual([expect.stringMatching(/^deleted\//)])
  })

  test('when its file has gone, an export brings it back under its own name', async () => {
    const here = await played()
    rmSync(here.path('a.js'))
    await here.importText(here.exported)
    expect([here.ids(), here.sources()]).toEqual([['a.js'], { 'a.js': 'first' }])
  })

  test('when it was renamed, an export adds no duplicate', async () => {
    const here = await played()
    here.library.rename('duel', 'a.js', 'champ.js')
    expect((await here.importText(here.exported)).bots).toBe(0)
    expect([here.ids(), here.sources()]).toEqual([['champ.js'], { 'champ.js': 'first' }])
  })

  test("when it was renamed and edited, it keeps its games, and an export's text comes in once as a copy", async () => {
    const here = await played()
    here.library.rename('duel', 'a.js', 'z.js')
    writeFileSync(here.path('z.js'), 'edited')
    await here.importText(here.backup)
    expect([here.ids(), here.sources()]).toEqual([['z.js'], { 'z.js': 'edited' }])
    for (const added of [1, 0]) {
      expect((await here.importText(here.exported)).bots).toBe(added)
      expect([here.ids(), here.sources()]).toEqual([['z.js'], { 'z.js': 'edited', 'z (2).js': 'first' }])
    }
  })

  test("when another computer's file was imported in between", async () => {
    const here = await played()
    await here.importText(exported())
    here.library.rename('duel', 'a.js', 'z.js')
    writeFileSync(here.path('z.js'), 'edited')
    await here.importText(here.backup)
    expect(here.ids()).toEqual(['z.js'])
  })
})

test('a profile from before a game was added opens, with empty totals for that game', () => {
  const format = profileFormat('Player')
  const data = format.fresh()
  const older = structuredClone(data)
  delete older.players[0].totals.blackjack
  expect(decode(format, encode(older))).toEqual({ state: 'good', data })
})
