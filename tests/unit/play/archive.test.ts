import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { lifetime } from '../../../bench/lifetime'
import { removePlayer } from '../../../src/main/play/players'
import { encodeArchive } from '../../../src/main/play/stats/archive'
import { Transfer } from '../../../src/main/play/stats/transfer'
import { BotFiles } from '../../../src/main/storage/bot-files'
import { settingsFormat } from '../../../src/main/storage/settings'
import { StoredFile } from '../../../src/main/storage/stored-file'
import { scratchFile } from '../../cli/parlour'
import { evening, memoryProfile, playEvening } from './evenings'
import { bot, openParlour } from './parlour'

/** A data folder, with its tables and its import and export. */
function computer(folder?) {
  const parlour = openParlour({ folder })
  const settings = new StoredFile(parlour.folder, settingsFormat('en'), () => {})
  onTestFinished(() => settings.close())
  const bots = new BotFiles(parlour.folder)
  const transfer = new Transfer(parlour.profile, settings, bots)
  const inspect = (contents) => transfer.inspect(scratchFile('export.json', contents))
  async function take(contents) {
    const { preview, problem } = await inspect(contents)
    expect(problem).toBeUndefined()
    await transfer.import(preview.ticket)
    return preview
  }
  const backups = () =>
    readdirSync(join(parlour.folder, 'backups')).map((name) =>
      readFileSync(join(parlour.folder, 'backups', name)),
    )
  return { ...parlour, settings, bots, transfer, inspect, take, backups }
}

const stored = (data) => JSON.parse(JSON.stringify(data))

let veteran
beforeAll(async () => {
  veteran = await lifetime({ games: 600, spins: 500, pool: 5 })
})
const exported = () => encodeArchive({ data: veteran, settings: { language: 'ru' }, bots: [] })

test('export then import changes nothing, here or on another computer', async () => {
  const source = fc.string({ unit: 'grapheme' }).filter((text) => !text.startsWith('\ufeff'))
  const property = fc.asyncProperty(evening, source, fc.nat(20), async (sittings, source, volume) => {
    const played = memoryProfile()
    played.data.players[0].wallet = veteran.players[0].wallet
    await playEvening(played, sittings)
    const [here, there] = [computer(), computer()]
    here.profile.change((data) => Object.assign(data, played.data))
    here.settings.change((data) => Object.assign(data, { volume: volume / 20, language: 'ru' }))
    here.bots.create('blackjack', 'Мой бот.ts', source)

    const before = stored([here.profile.data, here.settings.data])
    const { text } = here.transfer.export()
    for (const target of [here, there]) {
      await target.take(text)
      const restarted = computer(target.folder)
      expect([restarted.profile.data, restarted.settings.data]).toEqual(before)
      expect(target.bots.list('blackjack')).toEqual(['Мой бот.ts'])
      expect(target.bots.read('blackjack', 'Мой бот.ts').source).toBe(source)
    }
  })
  await fc.assert(property, { numRuns: 8, seed: 7 })
})

test('a file with a BOM, CRLF and indents imports the same', async () => {
  const { profile, take } = computer()
  await take(`\ufeff${JSON.stringify(JSON.parse(exported()), null, 2).replaceAll('\n', '\r\n')}\r\n`)
  expect(profile.data).toEqual(stored(veteran))
})

describe('a bad import is refused whole, with the reason', () => {
  const edited = (edit) => () => {
    const file = JSON.parse(exported())
    edit(file.data, file)
    return JSON.stringify(file)
  }
  const value = (where) => ({ reason: 'value', where })
  const firstGame = { reason: 'game', number: 1 }

  test.each([
    ['an empty file', () => '', { reason: 'not-json' }],
    ['a cut file', () => exported().slice(0, -1), { reason: 'not-json' }],
    ['UTF-16', () => Buffer.from(`\ufeff${exported()}`, 'utf16le'), { reason: 'not-utf8' }],
    ['the settings file', () => '{"version":1,"data":{"language":"en"}}', { reason: 'foreign' }],
    ['17 MB', () => ' '.repeat(17 * 2 ** 20), { reason: 'too-large' }],
    ['a swollen profile', edited((data) => (data.records = Array(3e6).fill(0))), { reason: 'too-large' }],
    [
      'a million empty games',
      edited((data) => (data.records = Array(1e6).fill({}))),
      value('data.records[0].id'),
    ],
    ['a newer version', edited((_, file) => file.version++), { reason: 'newer' }],
    ['a blank name', edited((data) => (data.players[1].name = ' ')), value('data.players[1].name')],
    ['a bad setting', edited((_, file) => (file.settings.volume = 2)), value('settings.volume')],
    ['a bot of no game', edited((_, file) => file.bots.push({ game: '..' })), value('bots[0].game')],
    ['too long a history', edited((data) => data.records.push(data.records[0])), value('data.records')],
    [
      'a topped-up wallet',
      edited((data) => data.players[1].wallet.balance++),
      { reason: 'wallet', number: 2 },
    ],
    [
      'a win from nowhere',
      edited((data) => data.players[0].totals.duel.others.all.wins++),
      { reason: 'totals', number: 1 },
    ],
    ['a free spin', edited((data) => data.players[1].wallet.spins++), { reason: 'totals', number: 2 }],
    ['nobody playing', edited((data) => (data.active = 'f'.repeat(12))), { reason: 'ids' }],
    ['two players of one id', edited((data) => (data.players[1].id = data.active)), { reason: 'ids' }],
    ['two of one name', edited((data) => (data.players[1].name = 'PLAYER')), { reason: 'ids' }],
    ['a game twice', edited((data) => (data.records[1].id = data.records[0].id)), { reason: 'ids' }],
    ['a move too many', edited((data) => data.records[0].transcript.moves.push('hit')), firstGame],
    ['an unfinished game', edited((data) => data.records[0].transcript.moves.pop()), firstGame],
    ['another score', edited((data) => data.records[0].result.points[0]++), firstGame],
    ['a game of bots', edited((data) => (data.records[0].seats[0] = bot('easy'))), firstGame],
  ])('%s', async (_, contents, problem) => {
    const { folder, profile, transfer, inspect } = computer()
    const before = stored([profile.data, readdirSync(folder)])
    const { preview } = await inspect(exported())
    expect(await inspect(contents())).toEqual({ problem })
    await expect(transfer.import(preview.ticket)).rejects.toThrow('stale')
    expect([profile.data, readdirSync(folder)]).toEqual(before)
  })

  test('whatever value is spoilt, the file is refused or else still loads after a restart', async () => {
    const small = encodeArchive({ data: await lifetime({ games: 4, spins: 9 }), bots: [] })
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

describe('unfinished games', () => {
  async function midGame() {
    const here = computer()
    await (await here.sit('duel', [here.ann, here.bob])).act('move', { seat: 0, move: 7 })
    await here.sit('blackjack', [here.ann, bot('easy')])
    return here
  }

  test('are not exported, and outlast an import that has their players', async () => {
    const { profile, transfer, take } = await midGame()
    const before = stored(profile.data)
    const { text } = transfer.export()
    expect(text).not.toMatch(/transcript|"deal"|"moves"/)
    expect((await take(text)).unfinished).toEqual({ kept: 2, dropped: 0 })
    expect(profile.data).toEqual(before)
  })

  test('go with a player whom the file lacks, as the preview says', async () => {
    const { profile, bob, take } = await midGame()
    const data = stored(profile.data)
    removePlayer(data, bob.id)
    expect((await take(encodeArchive({ data, bots: [] }))).unfinished).toEqual({ kept: 1, dropped: 1 })
    expect(Object.keys(profile.data.players[0].tables)).toEqual(['blackjack'])
  })

  test('go if the file has counted them already', async () => {
    const here = await midGame()
    const copy = computer()
    await copy.take(readFileSync(join(here.folder, 'profile.json')))
    await (await copy.sit('duel')).playOut()
    expect((await here.take(copy.transfer.export().text)).unfinished).toEqual({ kept: 1, dropped: 1 })
  })

  test('come back with their players, from the backup that an import kept', async () => {
    const { profile, take, backups } = await midGame()
    const before = stored(profile.data)
    expect((await take(exported())).unfinished).toEqual({ kept: 0, dropped: 2 })
    expect((await take(backups()[0])).settings).toBe(false)
    expect(profile.data).toEqual(before)
  })
})

test('nothing is imported if the backup cannot be kept', async () => {
  const { folder, profile, take } = computer()
  const before = stored(profile.data)
  writeFileSync(join(folder, 'backups'), 'in the way')
  await expect(take(exported())).rejects.toThrow('not-saved')
  expect(profile.data).toEqual(before)
})

describe('bots', () => {
  test('never overwrite a different file, leave their folder or come twice', async () => {
    const { profile, bots, take } = computer()
    bots.create('duel', 'same.js', 'a\r\nb')
    bots.create('duel', 'Mine.js', 'mine')
    const incoming = Object.entries({ 'same.js': 'a\nb', 'mine.js': 'theirs', '../up.js': 'up' })
    const text = encodeArchive({
      data: profile.data,
      bots: incoming.map(([name, source]) => ({ game: 'duel', name, source })),
    })
    expect([(await take(text)).bots, (await take(text)).bots]).toEqual([2, 0])
    expect(
      Object.fromEntries(bots.list('duel').map((name) => [name, bots.read('duel', name).source])),
    ).toEqual({
      'same.js': 'a\r\nb',
      'Mine.js': 'mine',
      'mine (2).js': 'theirs',
      '_._up.js': 'up',
    })
  })

  test('that cannot be read or would not fit are named, and the export still imports', async () => {
    const { bots, transfer, inspect } = computer()
    for (const name of ['a', 'b', 'c']) bots.create('duel', name, '\u0001'.repeat(2 ** 20))
    writeFileSync(join(bots.folder('duel'), 'binary.js'), Buffer.from([0xff]))
    const { text, leftOut } = transfer.export()
    expect(leftOut).toEqual(['binary.js', 'c.js'])
    expect(await inspect(text)).toHaveProperty('preview')
  })
})
