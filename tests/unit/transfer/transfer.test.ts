import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { lifetime } from '../../../bench/lifetime'
import { sampleBots, STARTER } from '../../../src/main/arena/samples'
import { labFormat } from '../../../src/main/lab/format'
import { decode, encode, FORMAT_VERSION } from '../../../src/main/platform/storage/format'
import { StoredFile } from '../../../src/main/platform/storage/stored-file'
import { scriptIdsOf } from '../../../src/main/players/occupants'
import { removePlayer } from '../../../src/main/players/players'
import { moveSharedPreferences } from '../../../src/main/players/preferences'
import { profileFormat } from '../../../src/main/players/profile'
import { settingsFormat } from '../../../src/main/settings/format'
import { reset } from '../../../src/main/stats/reset'
import { encodeExport } from '../../../src/main/transfer/export-file'
import { Transfer } from '../../../src/main/transfer/transfer'
import { recordOf } from '../../../src/shared/platform/collections'
import { Refusal } from '../../../src/shared/platform/refusal'
import { scratchFile, scratchFolder } from '../../cli/parlour'
import { matchPlans, memoryProfile, playMatches } from '../stats/random-play'
import { bot, openParlour } from '../table/open-tables'

/** A data folder, with its tables and its import and export. */
function computer(folder?) {
  const parlour = openParlour({ folder, realFiles: true })
  const lab = new StoredFile(parlour.folder, labFormat, () => {})
  onTestFinished(() => lab.close())
  const settings = new StoredFile(parlour.folder, settingsFormat('en'), () => {})
  onTestFinished(() => settings.close())
  const bots = parlour.library.files
  const transfer = new Transfer(parlour.profile, settings, lab, parlour.library)
  const inspect = (contents) => transfer.inspect(scratchFile('export.json', contents))
  async function importText(contents) {
    const { preview, problem } = await inspect(contents)
    expect(problem).toBeUndefined()
    await transfer.import(preview.ticket)
    return preview
  }
  const backups = () =>
    readdirSync(join(parlour.folder, 'backups')).map((name) =>
      readFileSync(join(parlour.folder, 'backups', name)),
    )
  return { ...parlour, settings, lab, bots, transfer, inspect, importText, backups }
}

const FIXTURES = join(import.meta.dirname, '../../fixtures')
const EXPORT_1 = readFileSync(join(FIXTURES, 'exports/v1.json'), 'utf8')

const stored = (data) => JSON.parse(JSON.stringify(data))

let longHistory
beforeAll(async () => {
  longHistory = await lifetime({ games: 600, spins: 500, pool: 5 })
})
const exported = () => encodeExport({ data: longHistory, settings: { language: 'ru' }, bots: [] })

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

    const before = stored([here.profile.data, here.settings.data])
    const { text } = await here.transfer.export()
    for (const target of [here, there]) {
      await target.importText(text)
      const restarted = computer(target.folder)
      expect([restarted.profile.data, restarted.settings.data]).toEqual(before)
      expect(target.bots.list('blackjack')).toEqual(['Мой бот.ts'])
      expect(target.bots.read('blackjack', 'Мой бот.ts').source).toBe(source)
    }
  })
  await fc.assert(property, { numRuns: 8, seed: 7 })
})

test('a file with a BOM, CRLF and indents imports the same', async () => {
  const { profile, importText } = computer()
  await importText(`\ufeff${JSON.stringify(JSON.parse(exported()), null, 2).replaceAll('\n', '\r\n')}\r\n`)
  expect(profile.data).toEqual(stored(longHistory))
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
    ['a cut file', () => exported().slice(0, -1), { reason: 'not-json' }],
    ['UTF-16', () => Buffer.from(`\ufeff${exported()}`, 'utf16le'), { reason: 'not-utf8' }],
    ['the settings file', () => '{"version":1,"data":{"language":"en"}}', { reason: 'foreign' }],
    ['17 MB', () => ' '.repeat(17 * 2 ** 20), { reason: 'too-large' }],
    [
      'three million bad records',
      edited((data) => (data.records = Array(3e6).fill(0))),
      value('data.records[0]'),
    ],
    [
      'a million empty games',
      edited((data) => (data.records = Array(1e6).fill({}))),
      value('data.records[0].id'),
    ],
    [
      'a million bad moves',
      edited((data) => (data.records[400].transcript.moves = Array(1e6).fill(null))),
      value('data.records[400].transcript.moves'),
    ],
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
    const { folder, profile, transfer, inspect } = computer()
    const before = stored([profile.data, readdirSync(folder)])
    const { preview } = await inspect(exported())
    expect(await inspect(contents())).toEqual({ problem })
    await expect(transfer.import(preview.ticket)).rejects.toThrow('stale')
    expect([profile.data, readdirSync(folder)]).toEqual(before)
  })

  test('whatever value is spoilt, the file is refused or else still loads after a restart', async () => {
    const small = encodeExport({ data: await lifetime({ games: 4, spins: 9 }), bots: [] })
    const pathsIn = (node) =>
      node && typeof node === 'object'
        ? Object.keys(node).flatMap((key) => [[key], ...pathsIn(node[key]).map((path) => [key, ...path])])
        : []
    const paths = pathsIn(JSON.parse(small))
    const junk = fc.constantFrom(undefined, null, -1, 0, 1, 0.5, 1e300, '', 'x', [], {})
    const { folder, inspect, transfer } = computer()
    const property = fc.asyncProperty(fc.nat(paths.length - 1), junk, async (index, spoilt) => {
      const file = JSON.parse(small)
      paths[index].slice(0, -1).reduce((node, key) => node[key], file)[paths[index].at(-1)] = spoilt
      const { preview } = await inspect(JSON.stringify(file))
      if (!preview) return
      await transfer.import(preview.ticket)
      expect(openParlour({ folder }).profile.notices).toEqual([])
    })
    await fc.assert(property, { numRuns: 120, seed: 7 })
  })
})

describe('whatever loads and exports also imports, and the preview says what is wrong with it', () => {
  const [first, second] = [{ miscounted: ['Player'] }, { brokenRecords: 1 }]
  test.each([
    ['a win that no game explains', (data) => data.players[0].totals.duel.others.all.wins++, first],
    ['a free spin', (data) => data.players[0].wallet.spins++, first],
    ['too long a history', (data) => data.records.push({ ...data.records[0], id: 'f'.repeat(12) }), second],
    ['a game twice', (data) => (data.records[1].id = data.records[0].id), second],
    ['a move too many', (data) => data.records[0].transcript.moves.push('hit'), second],
    ['an unfinished game', (data) => data.records[0].transcript.moves.pop(), second],
    ['another score', (data) => data.records[0].result.points[0]++, second],
    ['a game of bots', (data) => (data.records[0].seats[0] = bot('easy')), second],
    [
      'two of one name',
      (data) => (data.players[1].name = 'PLAYER'),
      { incoming: [{ name: 'Player' }, { name: 'PLAYER 2' }] },
    ],
  ])('%s', async (_, spoil, said) => {
    const [folder, data] = [scratchFolder(), stored(longHistory)]
    spoil(data)
    writeFileSync(join(folder, 'profile.json'), encodeExport({ data, bots: [] }))
    const [here, there] = [computer(folder), computer()]
    expect(here.profile.notices).toEqual([])
    const preview = await there.importText((await here.transfer.export()).text)
    expect(preview).toMatchObject({ miscounted: [], brokenRecords: 0, ...said })
    expect(there.profile.data.players[0]).toEqual(data.players[0])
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
    const { players, records, active } = stored(opened.profile.data)
    expect(there.profile.data).toMatchObject({ records, active })
    expect(stored(there.profile.data.players)).toEqual(players.map((player) => ({ ...player, tables: {} })))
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
  const { text } = await here.transfer.export()
  expect([(await there.importText(text)).lab, (await there.importText(text)).lab]).toEqual([
    'replaces-default',
    null,
  ])
  name(there, 'Theirs')
  expect((await there.importText(text)).lab).toBe('replaces-edits')
  expect(computer(there.folder).lab.data.draft.name).toBe('Mine')
  const copies = there.backups().map((copy) => JSON.parse(copy).data.draft?.name)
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
    const { profile, transfer, importText } = await midGame()
    const before = stored(profile.data)
    const { text } = await transfer.export()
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
    expect((await here.importText((await copy.transfer.export()).text)).unfinished).toEqual({
      kept: 1,
      dropped: 1,
      restored: 0,
    })
  })

  test('come back from the backup made before the removal of a guest at the table', async () => {
    const { profile, bob, importText, backups } = await midGame()
    const before = stored(profile.data)
    profile.keepCopy('removal')
    profile.change((data) => removePlayer(data, bob.id))
    expect((await importText(backups()[0])).unfinished).toEqual({ kept: 1, dropped: 0, restored: 1 })
    expect(profile.data).toEqual(before)
  })

  test('are exported when they cannot be saved, and take the place of their older state', async () => {
    const here = await midGame()
    const onDisk = scratchFolder()
    cpSync(here.folder, onDisk, { recursive: true })
    await (await here.sit('duel')).act('move', { seat: 1, move: 3 })
    await (await here.sit('blackjack')).playOut()
    vi.spyOn(here.profile, 'flush').mockReturnValue(false)
    const { text, report } = await here.transfer.export()
    expect(report.unfinished).toBe(2)

    const restarted = computer(onDisk)
    expect((await restarted.importText(text)).unfinished).toEqual({ kept: 0, dropped: 0, restored: 2 })
    expect(restarted.profile.data).toEqual(stored(here.profile.data))

    const duel = await restarted.sit('duel')
    await duel.act('move', { seat: (await duel.view()).turn, move: 5 })
    await restarted.importText(text)
    expect(restarted.profile.data.players[0].tables.duel.transcript.moves).toEqual([7, 3, 5])
  })

  test('come back with their players, from the backup that an import kept', async () => {
    const { profile, importText, backups } = await midGame()
    const before = stored(profile.data)
    expect((await importText(exported())).unfinished).toEqual({ kept: 0, dropped: 2, restored: 0 })
    expect((await importText(backups()[0])).settings).toBe(false)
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

test('an import reports its progress, and its one backup holds what was saved meanwhile', async () => {
  const { profile, transfer, inspect, backups } = computer()
  const bots = ['a.js', 'b.js'].map((name) => ({ game: 'duel', name, source: name }))
  const { preview } = await inspect(encodeExport({ data: longHistory, bots }))
  const onProgress = vi.fn(({ done }) => profile.change((data) => (data.players[0].name = `After ${done}`)))
  await transfer.import(preview.ticket, onProgress)
  expect(onProgress.mock.calls.flat()).toEqual([1, 2].map((done) => ({ done, total: 2 })))
  expect(backups().map((copy) => JSON.parse(copy).data.players[0].name)).toEqual(['After 2'])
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
    const { text } = await here.transfer.export()
    for (const added of [1, 0]) {
      expect((await there.importText(text)).bots).toBe(added)
      const { players, records } = there.profile.data
      const { setups, totals } = players[0]
      const occupants = [setups.duel.seats[1], totals.duel.rivalries[0].opponent, records[0].seats[1]]
      expect(occupants.map(({ id }) => id)).toEqual([name, name, name])
      expect(there.bots.read('duel', name).source).toBe('imported')
    }
  })

  test('are exported with an edit that could not be saved', async () => {
    const { library, bots, transfer } = computer()
    const { version } = library.create('duel', 'a.js', 'old')
    vi.spyOn(bots, 'save').mockImplementation(() => {
      throw new Refusal('not-saved')
    })
    expect(() => library.save('duel', 'a.js', 'new', version)).toThrow('not-saved')
    expect(JSON.parse((await transfer.export()).text).bots).toEqual([
      { game: 'duel', name: 'a.js', source: 'new' },
    ])
  })

  test('all travel when there are 3,000, and the folder is not listed again for each', async () => {
    const [here, there] = [computer(), computer()]
    mkdirSync(here.bots.folder('duel'), { recursive: true })
    for (let n = 0; n < 3000; n++) writeFileSync(join(here.bots.folder('duel'), `${n}.js`), `// ${n}`)
    const listings = [here, there].map(({ bots }) => vi.spyOn(bots, 'list'))
    await there.importText((await here.transfer.export()).text)
    expect(listings.flatMap(({ mock }) => mock.calls).length).toBeLessThan(10)
    expect(there.bots.list('duel')).toHaveLength(3000)
  }, 60_000)

  test('that cannot be read or would not fit are named, and the export still imports', async () => {
    const { bots, transfer, inspect } = computer()
    for (const name of ['a', 'b', 'c']) bots.create('duel', name, '\u0001'.repeat(2 ** 20))
    writeFileSync(join(bots.folder('duel'), 'binary.js'), Buffer.from([0xff]))
    const { text, report } = await transfer.export()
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
      exported: (await here.transfer.export()).text,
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
