import { renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { scriptIdsOf } from '../../../src/main/players/occupants'
import { historyCsv } from '../stats/random-play'
import { openParlour } from '../table/open-tables'

const open = (folder?) =>
  openParlour({ folder, realFiles: true, script: { move: async () => ({ move: 0 }) } })
const script = (id) => ({ kind: 'script', id })
const idsIn = ({ profile }) => [...scriptIdsOf(profile.data, 'duel')]
const pathOf = ({ library }, name) => join(library.files.folder('duel'), name)
const tableOf = ({ profile }) => profile.data.players[0].tables.duel
const isGone = (parlour) => parlour.scripts.isGone('duel', tableOf(parlour).seats[1])

/** Both players have lost to `a.js`, and have a game against it under way. `twin.js` has the same text. */
async function played() {
  const parlour = open()
  for (const name of ['a.js', 'twin.js']) parlour.library.create('duel', name, 'text')
  for (const person of [parlour.bob, parlour.ann]) {
    parlour.profile.change((data) => (data.active = person.id))
    const table = await parlour.sit('duel', [person, script('a.js')])
    await table.act('resign', { seat: 0 })
    await table.act('next')
  }
  return parlour
}

test("a rename takes every player's saved game, set-up and statistics along", async () => {
  const before = await played()
  before.library.rename('duel', 'a.js', 'b')
  const after = open(before.folder)
  expect(idsIn(after)).toEqual(['b.js'])
  expect(await historyCsv(after)).toContain(',b.js,script,')
  const table = await after.sit('duel')
  await table.act('step')
  await table.act('resign', { seat: 0 })
  const { rivalries } = after.profile.data.players[0].totals.duel
  expect(rivalries.map(({ tallies }) => tallies.all.losses)).toEqual([2])
})

test('a file that was renamed outside the app, or just before a kill, is found by its contents', async () => {
  const before = await played()
  renameSync(pathOf(before, 'a.js'), pathOf(before, 'b.js'))
  const after = open(before.folder)
  await (await after.sit('duel')).act('step')
  expect(idsIn(after)).toEqual(['b.js'])
  expect(isGone(after)).toBe(false)
})

test('a folder that cannot be listed for a while loses no bot', async () => {
  const parlour = await played()
  renameSync(pathOf(parlour, 'a.js'), pathOf(parlour, 'b.js'))
  vi.spyOn(parlour.library.files, 'list').mockImplementationOnce(() => {
    throw new Error('EACCES')
  })
  parlour.library.findMoves()
  expect(idsIn(parlour)).toEqual(['a.js'])
  parlour.library.findMoves()
  expect(idsIn(parlour)).toEqual(['b.js'])
})

test('a file that is edited outside and later renamed is found too', async () => {
  const parlour = await played()
  writeFileSync(pathOf(parlour, 'a.js'), 'edited')
  parlour.library.findMoves()
  renameSync(pathOf(parlour, 'a.js'), pathOf(parlour, 'b.js'))
  expect(isGone(parlour)).toBe(false)
  expect(idsIn(parlour)).toEqual(['b.js'])
})

test('a new bot inherits nothing from a deleted one, which gets its games back when it is restored', async () => {
  const parlour = await played()
  parlour.library.remove('duel', 'a.js')
  parlour.library.create('duel', 'a.js', 'text')
  expect(isGone(parlour)).toBe(true)
  expect(await historyCsv(parlour)).toContain(',a.js (deleted),script,')
  expect(parlour.library.restore('duel', 'a.js')).toBe('a (2).js')
  expect(idsIn(parlour)).toEqual(['a (2).js'])
  expect(isGone(parlour)).toBe(false)
})

test('a file that vanishes is the same bot if it comes back, but not if a new one is made', async () => {
  const parlour = await played()
  rmSync(pathOf(parlour, 'a.js'))
  expect(isGone(parlour)).toBe(true)
  writeFileSync(pathOf(parlour, 'a.js'), 'text')
  expect(isGone(parlour)).toBe(false)

  rmSync(pathOf(parlour, 'a.js'))
  parlour.library.create('duel', 'a.js', 'text')
  parlour.library.findMoves()
  expect(isGone(parlour)).toBe(true)
  expect(await historyCsv(parlour)).toContain(',a.js (deleted),script,')
})

test('a bot that format 1 deleted gets its games back too', async () => {
  const parlour = await played()
  parlour.library.files.remove('duel', 'a.js')
  parlour.profile.change((data) => (data.botVersions = {}))
  parlour.library.create('duel', 'a.js', 'new')
  const name = parlour.library.restore('duel', 'a.js')
  expect(idsIn(parlour)).toEqual([name])
})
