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
    ['c/7a/ada.js', 'c/7a/bot.js', 'c/7a/cy/essay.doc', 'c/7b/dan.js', 'c/7b/eve.zip'],
    ['7a/ada', '7a/bot', '7a/cy: no-bot', '7b', '7b/eve: no-bot'],
  ],
  [
    [
      'c/Ada L_12_submission_file_/a.js',
      'c/Bob_7_submission_file_/b.js',
      'c/Bob_7_submission_file_/docs/x.md',
    ],
    ['Ada L_12', 'Bob_7'],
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

test('a file that a program uses is a part of it, unless it can play by itself', async () => {
  const folder = folderWith([
    'c/ada/game.py',
    'c/ada/utils.py',
    'c/ada/plans/soft.py',
    'c/bob/Main.java',
    'c/bob/Card.java',
    'c/cy/bot.py',
    'c/cy/test.py',
  ])
  const write = (file, text) => writeFileSync(join(folder, 'c', file), text)
  write('ada/game.py', 'import sys, utils\nsys.stdin')
  write('ada/utils.py', 'from plans import soft')
  write('bob/Main.java', 'new Card(System.in)')
  write('cy/bot.py', 'input()')
  write('cy/test.py', 'import bot')
  expect(await namesIn(folder, ['c'])).toEqual(['ada', 'bob', 'cy/bot', 'cy/test'])

  const read = () => readEntry('ada', join(folder, 'c/ada/game.py'))
  const before = await read()
  write('ada/plans/soft.py', 'STAND_ON = 18')
  const after = await read()
  expect(after.contestant.helpers).toEqual([join('plans', 'soft.py'), 'utils.py'])
  expect([after.contestant.hash === before.contestant.hash, after.sourceId === before.sourceId]).toEqual([
    false,
    false,
  ])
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
    expect(await namesIn(folder, ['c'])).toEqual(['ada', 'cy', 'bob: no-bot'])
    const read = async (file) => (await readEntry('x', relative('.', join(folder, 'c', file)))).contestant
    expect(await read('ada/run')).toMatchObject({ path: join(folder, 'c/ada/run') })
    expect(await read('cy/bot.js')).toMatchObject({ source: '#!/bin/sh\n' })
  },
)

test('a folder with more bots than any class is refused', async () => {
  const folder = folderWith(Array.from({ length: 501 }, (_, index) => `${index}.js`))
  await expect(findEntries([folder])).rejects.toThrow('too-many-files')
})
