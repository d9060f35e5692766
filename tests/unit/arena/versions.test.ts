import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { LineUp } from '../../../src/main/arena/entries/line-up'
import { sampleBots, STARTER } from '../../../src/main/arena/samples'
import { VersionStore } from '../../../src/main/arena/version-store'
import { gameOf } from '../../../src/main/games'
import { scoreChange, TRIAL_SEED } from '../../../src/shared/arena/versions'
import { openParlour } from '../table/open-tables'
import { play, script } from './play'

const MEDIUM = { kind: 'builtIn', id: 'medium' }

/** An edge that is known to within 0.03 either way. */
function outcome(value, verdict = 'stronger') {
  const edge = { value, low: value - 0.03, high: value + 0.03 }
  return { games: 3, wins: 1, draws: 1, losses: 1, edge, verdict, level: false }
}

function openWorkshop(existing?) {
  const { folder, library } = openParlour({ folder: existing })
  const store = new VersionStore(folder)
  const lineUp = new LineUp(library, store)
  if (!existing) library.create('duel', 'a.ts', '')
  const list = (name = 'a.ts') => store.list('duel', library.keyOf('duel', name))
  return {
    ...{ folder, library, lineUp, list },
    texts: (name?) => list(name).map(({ number, source }) => `${number} ${source}`),
    fileOf: (number) => join(folder, 'versions/duel', library.keyOf('duel', 'a.ts'), `${number}.json`),
    async trial(source, value = 0, against = MEDIUM) {
      writeFileSync(join(library.files.folder('duel'), 'a.ts'), source)
      lineUp.keepTrial(
        'duel',
        await lineUp.read('duel', { kind: 'own', id: 'a.ts' }),
        against,
        outcome(value),
      )
    },
  }
}

test('a text is kept once, whatever its line endings, with its latest score against each opponent', async () => {
  const { folder, trial, list } = openWorkshop()
  await trial('one\n', 0.1)
  await trial('two', 0.2)
  await trial('one\r\n', 0.3, list()[0].botRef)
  await trial('one\n', 0.4)
  expect(openWorkshop(folder).list()).toMatchObject([
    { number: 2, source: 'two', scores: [{ opponent: 'medium', outcome: outcome(0.2) }] },
    {
      number: 1,
      source: 'one\n',
      scores: [
        { opponent: 2, outcome: outcome(0.3) },
        { opponent: 'medium', outcome: outcome(0.4) },
      ],
    },
  ])
})

test('versions follow a rename, a deletion and a restoring, and a new bot of the same name has none', async () => {
  const { library, lineUp, trial, list, texts } = openWorkshop()
  await trial('one')
  library.rename('duel', 'a.ts', 'b.js')
  library.remove('duel', 'b.js')
  library.create('duel', 'b.js', 'one')
  expect(texts('b.js')).toEqual([])
  const [{ botRef }] = list(library.restore('duel', 'b.js'))
  expect((await lineUp.read('duel', botRef)).contestant).toEqual({
    name: 'v1',
    source: 'one',
    typescript: true,
  })
})

test('an id that names no version is missing', async () => {
  const { lineUp, trial, list } = openWorkshop()
  await trial('one')
  const { id } = list()[0].botRef
  for (const wrong of ['', '1', id.replace('1/', '2/'), id.replace('/', '/../duel/')]) {
    expect(await lineUp.read('duel', { kind: 'version', id: wrong })).toMatchObject({ failure: 'missing' })
  }
})

test('a damaged file costs no other version, and is not written over', async () => {
  const before = openWorkshop()
  for (const source of ['one', 'two']) await before.trial(source)
  writeFileSync(before.fileOf(2), '{"version":2,"da')
  const after = openWorkshop(before.folder)
  await after.trial('three')
  expect(after.texts()).toEqual(['3 three', '1 one'])
  expect(readFileSync(before.fileOf(2), 'utf8')).toBe('{"version":2,"da')
})

test('a version that the disk refuses can be played, and is saved once the disk allows', async () => {
  const { folder, lineUp, trial, list } = openWorkshop()
  writeFileSync(join(folder, 'versions'), 'A file in the place of the folder')
  await trial('one')
  expect(list()).toMatchObject([{ saved: false }])
  expect((await lineUp.read('duel', list()[0].botRef)).contestant.source).toBe('one')
  rmSync(join(folder, 'versions'))
  expect(list()).toMatchObject([{ saved: true }])
  expect(openWorkshop(folder).texts()).toEqual(['1 one'])
})

test('a change counts only beyond the luck of both scores, and skips versions that have no score', () => {
  const outcomes = [
    outcome(0),
    outcome(0.04),
    null,
    outcome(-1, 'lost-by-forfeit'),
    outcome(0.09),
    outcome(0.04),
  ]
  const versions = outcomes.map((outcome, index) => ({
    number: index + 1,
    scores: outcome ? [{ opponent: 'medium', outcome }] : [],
  }))
  expect(versions.map((version) => scoreChange(versions, version, 'medium'))).toEqual([
    null,
    { kind: 'unclear', since: 1 },
    null,
    null,
    { kind: 'better', since: 2 },
    { kind: 'worse', since: 5 },
  ])
})

test("the trials' seed is no fluke for the duel's starter, which plays as Medium does", async () => {
  const starter = script(sampleBots('duel').get(STARTER))
  const { verdict } = await play('duel', starter, 'medium', gameOf('duel').arena.defaultGames, TRIAL_SEED)
  expect(verdict).toBe('too-close')
})
