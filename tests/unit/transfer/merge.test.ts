import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { addPlayer } from '../../../src/main/players/players'
import { withRatedGame } from '../../../src/main/stats/rating'
import { ladder } from '../../../src/main/duel/engine/bots/levels'
import { MAX_PLAYERS } from '../../../src/shared/players/types'
import { overallTally } from '../../../src/shared/stats/types'
import { levelOf, newStanding } from '../../../src/shared/table/ladder'
import { gamesIn } from '../../../src/shared/table/tally'
import { computer, stored } from '../archive/computer'
import { expectTotalsOf, outcomeOf } from '../stats/recount'
import { bot } from '../table/open-tables'

const GAMES = ['duel', 'blackjack']
const START = Date.parse('2026-05-01')
const EXPORT_1 = readFileSync(join(import.meta.dirname, '../../fixtures/exports/v1.json'), 'utf8')

const addTo = async (target, source) => target.importText((await source.exportText()).text, 'add')
const gamesOf = ({ profile }, game = 'duel') =>
  gamesIn(overallTally(profile.data.players[0].totals[game], 'all'))

/** In any order, with some at the same moment. */
const games = fc.array(
  fc.record({ number: fc.nat(25), time: fc.nat(30).map((hour) => START + hour * 3_600_000) }),
  { maxLength: 15 },
)

test('adding counts each game once, gives both computers the same life, and changes nothing a second time', async () => {
  const property = fc.asyncProperty(
    fc.boolean(),
    games,
    games,
    games,
    games,
    async (isCopy, shared, first, second, later) => {
      const [a, b] = [computer(), computer()]
      a.play(shared)
      await a.reviews.catchUp()
      // Players who began apart are matched by name.
      await b.importText((await a.exportText()).text, isCopy ? 'replace' : 'add')
      a.play(first)
      b.play(second)
      await a.reviews.catchUp()

      const { additions } = await addTo(a, b)
      expect(additions[0].games.duel + additions[0].games.blackjack).toBe(second.length)
      b.play(later)
      await addTo(b, a)
      await addTo(a, b)
      expect(gamesOf(a) + gamesOf(a, 'blackjack')).toBe([shared, first, second, later].flat().length)

      for (const player of [0, 1]) {
        for (const game of GAMES) {
          const [own, theirs] = [a, b].map((each) =>
            each.entries(game, player).map(({ id, order }) => [id, order]),
          )
          expect(own).toEqual(theirs)
          for (const each of [a, b])
            expectTotalsOf(each.entries(game, player), game, each.profile.data.players[player].totals[game])
        }
      }
      const rated = a.entries('duel').filter(({ rated }) => rated)
      const { rating } = rated.reduce(
        (standing, entry) => withRatedGame(standing, levelOf(ladder, entry.opponent.id), outcomeOf(entry)),
        newStanding(ladder),
      )
      expect((a.profile.data.players[0].totals.duel.standing ?? newStanding(ladder)).rating).toBe(rating)

      const before = stored(a.profile.data)
      for (const source of [b, a]) {
        expect((await addTo(a, source)).additions.map(({ games }) => games)).toEqual(
          Array(2).fill({ duel: 0, blackjack: 0 }),
        )
        expect(stored(a.profile.data)).toEqual(before)
      }
      expect(computer(a.folder).profile.notices).toEqual([])
    },
  )
  await fc.assert(property, { numRuns: 12, seed: 15 })
})

test('adding keeps the stars of both, the settings and a game in progress, and writes no early file again', async () => {
  const [here, there] = [computer(), computer()]
  await here.playFrom(START, 4)
  await there.playFrom(START + 1e7, 4)
  for (const each of [here, there])
    each.ask('star', { game: 'duel', order: each.entries('duel')[0].order, starred: true })
  there.settings.change((data) => (data.language = 'ru'))
  await (await here.sit('duel', [here.ann, here.bob])).act('move', { seat: 0, move: 7 })
  const { tables, histories } = stored(here.profile.data.players[0])

  await addTo(here, there)
  const [player] = here.profile.data.players
  expect((await here.ask('history', { filter: { starred: true }, offset: 0, limit: 0 })).total).toBe(2)
  expect([stored(player.tables), here.settings.data.language]).toEqual([tables, 'en'])
  expect(player.histories.duel.parts[0]).toEqual(histories.duel.parts[0])
})

test('a game in progress that the other computer finished leaves its table, and counts once', async () => {
  const [here, there] = [computer(), computer()]
  await (await here.sit('duel', [here.ann, bot('easy')])).act('move', { seat: 0, move: 7 })
  await there.importPath(join(here.folder, 'profile.json'))
  await (await there.sit('duel')).playOut()
  await there.reviews.catchUp()
  expect((await addTo(here, there)).finishedThere).toBe(1)
  expect([gamesOf(here), here.profile.data.players[0].tables.duel]).toEqual([1, undefined])
})

describe.each([
  ['breaks the rules', (games) => games[2].result.points[0]++],
  ['was cut out', (games) => games.splice(2, 1)],
])('a game of the file that %s is counted once', (_, spoil) => {
  async function exports() {
    const there = computer()
    await there.playFrom(START, 6)
    const { text } = await there.exportText()
    const file = JSON.parse(text)
    spoil(file.games)
    return { whole: text, spoilt: JSON.stringify(file) }
  }

  test.each(['add', 'replace'])('if it is here already, after %s', async (mode) => {
    const [here, { whole, spoilt }] = [computer(), await exports()]
    await here.importText(whole, mode)
    await here.playFrom(START + 1e7, 1)
    expect((await here.importText(spoilt, 'add')).additions[0].games.duel).toBe(0)
    expect(gamesOf(here)).toBe(7)
    expectTotalsOf(here.entries('duel'), 'duel', here.profile.data.players[0].totals.duel)
  })

  test('if a whole file brings it later', async () => {
    const [here, { whole, spoilt }] = [computer(), await exports()]
    await here.importText(spoilt)
    await here.importText(whole, 'add')
    expect([gamesOf(here), here.entries('duel').length]).toEqual([6, 6])
  })
})

test('a game that ends during the merge is kept', async () => {
  const [here, there] = [computer(), computer()]
  await there.playFrom(START, 4)
  const { preview } = await here.inspect((await there.exportText()).text)
  const { files } = here.archive
  files.createIncoming = (...input) => {
    delete files.createIncoming
    here.play([{ number: 0, time: START + 1e7 }])
    return files.createIncoming(...input)
  }
  await here.importer.import(preview.ticket, 'add')
  expect(here.entries('duel')).toHaveLength(5)
  expectTotalsOf(here.entries('duel'), 'duel', here.profile.data.players[0].totals.duel)
})

test('an unknown player is added while there is room, and otherwise stays as a name', async () => {
  const [here, there] = [computer(), computer()]
  there.profile.change(({ players }) => (players[1].name = 'Cleo'))
  await there.playFrom(START, 26)
  const full = computer()
  full.profile.change((data) => {
    while (data.players.length < MAX_PLAYERS) addPlayer(data, `Guest ${data.players.length}`, 'queen')
  })

  expect((await addTo(here, there)).additions.map(({ goesTo }) => goesTo.name ?? goesTo)).toEqual([
    'Player',
    'new',
  ])
  expect(here.entries('duel', 2).map(({ opponent }) => opponent)).toEqual(
    there.entries('duel', 1).map(() => here.ann),
  )
  expect((await addTo(full, there)).additions[1].goesTo).toBe('no-room')
  expect(full.profile.data.removed).toEqual([{ id: there.bob.id, name: 'Cleo' }])
})

test("a bot's games follow it to the name that it gets here", async () => {
  const [here, there] = [computer(), computer()]
  for (const [index, each] of [here, there].entries()) {
    each.library.create('duel', 'a.js', `text ${index}`)
    await (await each.sit('duel', [each.ann, { kind: 'script', id: 'a.js' }])).act('resign', { seat: 0 })
  }
  for (let time = 0; time < 2; time++) {
    await addTo(here, there)
    expect(here.entries('duel').map(({ opponent }) => opponent.id)).toEqual(['a.js', 'a (2).js'])
  }
})

describe('games that format 1 kept only as totals', () => {
  /** An export of version 0.1.0 that had dropped the first player's oldest duel. */
  function withOneDropped() {
    const file = JSON.parse(EXPORT_1)
    const { records, players } = file.data
    const duels = records.filter(({ game, seats }) => game === 'duel' && seats[0].id === players[0].id)
    records.splice(records.indexOf(duels[0]), 1)
    return { text: JSON.stringify(file), duels: players[0].totals.duel.figures.all.form.count }
  }

  test('still count, and an older export fills the history with them and counts nothing twice', async () => {
    const [here, { text, duels }] = [computer(), withOneDropped()]
    await here.importText(text)
    const page = () => here.ask('history', { filter: { game: 'duel' }, offset: 0, limit: 0 })
    expect([gamesOf(here), await page()]).toMatchObject([duels, { total: duels - 1, totalsOnly: 1 }])
    const { skill } = stored(here.profile.data.players[0].totals.duel.figures.all)
    expect(skill).toEqual(JSON.parse(text).data.players[0].totals.duel.figures.all.skill)

    expect((await here.importText(EXPORT_1, 'add')).additions[0]).toMatchObject({
      games: { duel: 1 },
      historyOnly: 1,
    })
    expect([gamesOf(here), await page()]).toMatchObject([duels, { total: duels, totalsOnly: 0 }])
  })

  test('are added to a life that has none, and only once', async () => {
    const [here, { text, duels }] = [computer(), withOneDropped()]
    const [{ name, totals }] = JSON.parse(text).data.players
    here.profile.change(({ players }) => (players[0].name = name))
    await here.playFrom(START, 4)
    expect((await here.importText(text, 'add')).additions[0]).toMatchObject({
      games: { duel: duels },
      totalsOnly: 0,
    })
    expect(gamesOf(here)).toBe(duels + 4)
    expect(overallTally(here.profile.data.players[0].totals.blackjack, 'matches')).toEqual(
      overallTally(totals.blackjack, 'matches'),
    )

    const before = stored(here.profile.data)
    expect((await here.importText(text, 'add')).additions[0]).toMatchObject({
      games: { duel: 0 },
      totalsOnly: 0,
    })
    expect(stored(here.profile.data)).toEqual(before)
  })
})
