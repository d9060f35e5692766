import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { expect, test } from 'vitest'
import { readEntry } from '../../../src/main/arena/entries/entry'
import { findEntries } from '../../../src/main/arena/entries/find-entries'
import { scratchFolder } from '../../cli/parlour'

function folderWith(files) {
  const folder = scratchFolder()
  for (const file of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true })
    writeFileSync(join(folder, file), '#!/bin/sh\n')
  }
  return folder
}

async function namesIn(folder, args) {
  const found = (await findEntries(args.map((arg) => join(folder, arg)))).flat()
  return found.map(({ name, failure }) => (failure ? `${name}: ${failure}` : name))
}

test.each([
  [
    ['c/ada/bot.js', 'c/bob/bot.py', 'c/cy/src/Mine.JAVA'],
    ['ada', 'bob', 'cy'],
  ],
  [
    ['c/ada.js', 'c/bob.ts', 'c/bob.py', 'c/README.md'],
    ['ada', 'bob.py', 'bob.ts'],
  ],
  [
    ['c/ada/v1.js', 'c/ada/v2.js', 'c/bob/x.js'],
    ['ada/v1', 'ada/v2', 'bob'],
  ],
  [
    ['c/s10/bot.js', 'c/s2/bot.js', 'c/Я.Петров/bot.js'],
    ['s2', 's10', 'Я.Петров'],
  ],
  [
    ['c/ada/bot.py', 'c/ada/utils.py', 'c/ada/tests/all.py', 'c/bob/Main.java', 'c/bob/Card.java'],
    ['ada', 'bob'],
  ],
  [
    ['c/ada/a.js', 'c/ada/node_modules/x/i.js', 'c/ada/a.d.ts', 'c/.git/h.py', 'c/__MACOSX/a.js', 'c/b.js'],
    ['b', 'ada'],
  ],
  [
    ['c/ada/essay.docx', 'c/bob.zip', 'c/cy.js'],
    ['bob: no-bot', 'cy', 'ada: no-bot'],
  ],
  [['c/notes.txt'], ['c: no-bot']],
])('a folder with %j has %j', async (files, names) => {
  expect(await namesIn(folderWith(files), ['c'])).toEqual(names)
})

test.each([
  [
    ['a/one.js', 'b/two.js'],
    ['one.js', 'two.js'],
  ],
  [
    ['c/ada/bot.js', 'c/bob/bot.js', 'c/cy/mine.js', 'teacher.js'],
    ['ada', 'bob', 'cy', 'teacher.js'],
  ],
  [
    ['a/bot.js', 'a/bot.js'],
    ['bot.js', 'bot.js'],
  ],
])('the files %j are called %j', async (files, names) => {
  expect(await namesIn(folderWith(files), files)).toEqual(names)
})

test('two classes keep their students apart', async () => {
  const folder = folderWith(['7a/ada/bot.js', '7a/bob/bot.js', '7b/ada/bot.js', '7b/cy/bot.js'])
  expect(await namesIn(folder, ['7a', '7b'])).toEqual(['7a/ada', '7a/bob', '7b/ada', '7b/cy'])
})

test.skipIf(process.platform === 'win32')(
  'an executable is known by its first bytes, and links may lead in a circle',
  async () => {
    const folder = folderWith(['c/ada/run', 'c/bob/run', 'c/cy/bot.js'])
    writeFileSync(join(folder, 'c/bob/run'), 'Notes, on a drive where every file is executable')
    for (const file of ['ada/run', 'bob/run', 'cy/bot.js']) chmodSync(join(folder, 'c', file), 0o755)
    symlinkSync('..', join(folder, 'c/ada/class'))
    expect(await namesIn(folder, ['c'])).toEqual(['ada', 'bob: no-bot', 'cy'])
    const read = async (file) => (await readEntry('x', relative('.', join(folder, 'c', file)))).contestant
    expect(await read('ada/run')).toMatchObject({ path: join(folder, 'c/ada/run') })
    expect(await read('cy/bot.js')).toMatchObject({ source: '#!/bin/sh\n' })
  },
)

test('a folder with more bots than any class is refused', async () => {
  const folder = folderWith(Array.from({ length: 501 }, (_, index) => `${index}.js`))
  await expect(findEntries([folder])).rejects.toThrow('too-many-files')
})
