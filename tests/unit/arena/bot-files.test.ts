import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { BotFiles } from '../../../src/main/arena/bot-files'
import { botFileName, isBotFile } from '../../../src/shared/arena/bot-files'

let folder, files
const path = (name) => join(files.folder('duel'), name)
const onDisk = (name) => readFileSync(path(name), 'utf8')

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'parlour-bots-'))
  files = new BotFiles(folder)
})
afterEach(() => rmSync(folder, { recursive: true }))

test('a new file overwrites none, whatever the letter case', () => {
  const names = ['Мой бот.js', 'мой БОТ.js', 'Мой бот.js'].map(
    (name) => files.create('duel', name, name).name,
  )
  expect(names).toEqual(['Мой бот.js', 'мой БОТ (2).js', 'Мой бот (3).js'])
  expect(() => files.rename('duel', names[1], 'МОЙ БОТ')).toThrow('name-taken')
  expect(files.rename('duel', names[0], 'МОЙ БОТ')).toBe('МОЙ БОТ.js')
})

test('any requested name becomes a plain file name that Windows takes', () => {
  expect(['../up', 'CON.ts', 'nul.a.js', 'a:b?', ''].map((name) => botFileName(name))).toEqual([
    '_._up.js',
    'CON_.ts',
    'nul_.a.js',
    'a_b_.js',
    'bot.js',
  ])
  const safe = fc.property(fc.string({ unit: 'binary', maxLength: 255, size: 'max' }), (wanted) => {
    const name = botFileName(wanted, 100)
    return isBotFile(name) && !/[<>:"/\\|?*\p{Cc}]/u.test(name) && Buffer.byteLength(name) <= 255
  })
  fc.assert(safe, { seed: 1 })
})

test('a name finds nothing outside the folder', () => {
  files.create('blackjack', 'other.js', 'theirs')
  const name = '../blackjack/other.js'
  expect(files.read('duel', name)).toEqual({ ok: false, failure: 'missing' })
  expect(() => files.remove('duel', name)).toThrow('missing')
  files.save('duel', name, 'mine', files.read('blackjack', 'other.js').version)
  expect(files.read('blackjack', 'other.js').source).toBe('theirs')
})

test('when both sides have changed a file, both versions survive', () => {
  const { version } = files.create('duel', 'a.js', 'first')
  writeFileSync(path('a.js'), 'theirs')
  expect(files.save('duel', 'a.js', 'mine', version).name).toBe('a (2).js')
  expect([onDisk('a.js'), onDisk('a (2).js')]).toEqual(['theirs', 'mine'])
})

test('a file from Windows reads without its BOM, and keeps its line ends', () => {
  files.create('duel', 'a.js', '\ufeffone\r\n')
  const { source, version } = files.read('duel', 'a.js')
  expect(source).toBe('one\r\n')
  const saved = files.save('duel', 'a.js', 'one\ntwo\n', version)
  expect(onDisk('a.js')).toBe('one\r\ntwo\r\n')
  expect(saved.version).toBe(files.read('duel', 'a.js').version)
  expect(readdirSync(path('.'))).toEqual(['a.js'])
})

test('a file that is too large or is not text is refused, with the reason', () => {
  const { version } = files.create('duel', 'a.js', 'small')
  expect(() => files.save('duel', 'a.js', 'я'.repeat(2 ** 20), version)).toThrow('malformed')
  writeFileSync(path('b.js'), Buffer.from('\ufeffwide', 'utf16le'))
  writeFileSync(path('c.js'), 'x'.repeat(2 ** 20 + 1))
  mkdirSync(path('d.js'))
  const read = files.list('duel').map((name) => files.read('duel', name))
  expect(read.map((file) => file.failure ?? file.source)).toEqual([
    'small',
    'not-utf8',
    'too-large',
    'folder',
  ])
})

test('deleted bots of one name all come back, and the first bot is made once', () => {
  files.createFirstBot('duel', 'one')
  files.remove('duel', 'my-bot.js')
  files.createFirstBot('duel', 'again')
  expect(files.list('duel')).toEqual([])
  files.remove('duel', files.create('duel', 'my-bot.js', 'two').name)
  const back = files.deleted('duel').map((name) => onDisk(files.restore('duel', name)))
  expect(back.sort()).toEqual(['one', 'two'])
})
