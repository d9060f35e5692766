import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ladder } from '../../../src/main/duel/engine/bots/levels'
import { reset } from '../../../src/main/stats/reset'
import { scratchFolder } from '../../cli/parlour'
import { bot, openParlour } from '../table/open-tables'
import { pendingGames } from '../../stored-games'

const savedStanding = ({ folder }) =>
  JSON.parse(readFileSync(join(folder, 'profile.json'), 'utf8')).data.players[0].totals.duel.standing

test.each(['level-7', 'expert'])('resigning to %s is a rated loss, saved with the game', async (id) => {
  const parlour = openParlour()
  const table = await parlour.sit('duel', [parlour.ann, bot(id)])
  const { stamp } = await table.act('resign', { seat: 0 })
  expect(savedStanding(parlour)).toMatchObject({ games: 1, beaten: [], latest: { stamp, firstWin: false } })
  expect(savedStanding(parlour).rating).toBeLessThan(ladder[1].rating)

  parlour.profile.change((data) => reset(data, 'duel'))
  expect(savedStanding(parlour)).toBeUndefined()
})

test('classic bots, people, coached duels and practice are not rated', async () => {
  const parlour = openParlour()
  const { ann, bob, profile } = parlour
  for (const opponent of [bot('hard'), bob, bot('level-1')]) {
    const table = await parlour.sit('duel', [ann, opponent])
    if (opponent.id === 'level-1') profile.data.players[0].tables.duel.coached = [true, false]
    await table.playOut()
    await table.act('leave')
  }
  const transcript = { deal: null, first: 0, moves: [] }
  await parlour.must('practise', { game: 'duel', seats: [ann, bot('level-1')], transcript })
  await (await parlour.sit('practice')).playOut()
  expect(pendingGames(profile.data)).toHaveLength(3)
  expect(savedStanding(parlour)).toBeUndefined()
})

test("format 1's duel and set-up against Custom go on against the nearest level", async () => {
  const file = JSON.parse(readFileSync('tests/fixtures/data/v1/profile.json', 'utf8'))
  const [player] = file.data.players
  for (const { seats } of [player.tables.duel, player.setups.duel])
    seats[1] = { ...bot('custom'), strength: 0.3 }
  const folder = scratchFolder()
  writeFileSync(join(folder, 'profile.json'), JSON.stringify(file))

  const { profile, sit } = openParlour({ folder })
  const { setups, preferences, totals } = profile.data.players[0]
  expect([setups.duel.seats[1], preferences.duel]).toEqual([bot('level-6'), { bot: 'level-6' }])
  const { seats, ending } = await (await sit('duel')).playOut()
  expect(seats[1]).toEqual(bot('level-6'))
  const { moves } = player.tables.duel.transcript
  expect(ending.transcript.moves.slice(0, moves.length)).toEqual(moves)
  expect(totals.duel.rivalries.map(({ opponent }) => opponent)).toContainEqual({
    ...bot('custom'),
    strength: 0.7,
  })
})
