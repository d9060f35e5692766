import { readFileSync } from 'node:fs'
import { readXlsx } from 'hucre/xlsx'
import { afterEach, expect, test, vi } from 'vitest'
import { removePlayer } from '../../../src/main/players/players'
import { computer } from '../archive/computer'

afterEach(() => vi.unstubAllEnvs())

const exported = async (here, format, filter = {}) =>
  readFileSync(await here.ask('exportHistory', { filter, format }))

async function lostToRemovedPlayer() {
  const here = computer()
  await (await here.sit('duel', [here.bob, here.ann])).act('resign', { seat: 1 })
  here.profile.data.players[1].name = '=Боб, "2"'
  removePlayer(here.profile.data, here.bob.id)
  here.profile.data.players[0].histories.duel.pending[0].finishedAt = Date.parse('2026-07-01T22:30Z')
  return here
}

test("the CSV gives a removed opponent's last name, as text that no spreadsheet runs", async () => {
  expect(String(await exported(await lostToRemovedPlayer(), 'csv')).split('\r\n')).toEqual([
    '\ufefffinished,game,opponent,opponent_kind,strength,moved_first,result,your_points,their_points,ending,coached,accuracy,luck,head_start',
    `2026-07-01T22:30:00.000Z,duel,"'=Боб, ""2"" (removed)",person,,no,loss,0,0,resigned,no,,,`,
    '',
  ])
})

test('the workbook has local dates, numbers, and names as plain text', async () => {
  vi.stubEnv('TZ', 'Europe/Moscow')
  const [{ rows, cells }] = (await readXlsx(await exported(await lostToRemovedPlayer(), 'xlsx'))).sheets
  expect(rows[1].slice(0, 9)).toEqual([
    new Date('2026-07-02T01:30Z'),
    'duel',
    '=Боб, "2" (removed)',
    'person',
    null,
    'no',
    'loss',
    0,
    0,
  ])
  expect([...(cells?.values() ?? [])].filter(({ formula }) => formula)).toEqual([])
})

test('both hold every game that the filter shows, in its order', async () => {
  const here = computer()
  await here.playFrom(Date.parse('2026-05-01'), 280)
  for (const filter of [{}, { outcome: 'wins' }]) {
    const pages = await Promise.all(
      [0, 200].map((offset) => here.ask('history', { filter, offset, limit: 200 })),
    )
    const shown = pages.flatMap(({ entries }) => entries)
    const lines = String(await exported(here, 'csv', filter))
      .split('\r\n')
      .slice(1, -1)
    expect(lines.map((line) => Date.parse(line.split(',')[0]))).toEqual(
      shown.map(({ finishedAt }) => finishedAt),
    )
    const [{ rows }] = (await readXlsx(await exported(here, 'xlsx', filter))).sheets
    expect(rows.slice(1).map((row) => row[12])).toEqual(shown.map(({ review }) => review.luck / 1000))
  }
})
