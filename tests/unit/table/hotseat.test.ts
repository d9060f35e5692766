import { expect, test } from 'vitest'
import { pendingGames } from '../../stored-games'
import { historyCsv } from '../stats/random-play'
import { bot, openParlour } from './open-tables'

/** Plays the rounds that settle a duel for `winner`, or twelve even ones if that is null. */
async function playUntilSettled(table, winner) {
  for (let view = await table.view(); view.turn !== null && !view.settled; view = await table.view()) {
    const { turn, legalMoves, view: position } = view
    const isHigh = turn === position.attacker ? turn === winner : false
    await table.act('move', { seat: turn, move: legalMoves.at(isHigh ? -1 : 0) })
  }
}

async function playDuel(table, winner) {
  await playUntilSettled(table, winner)
  return (await table.view()).settled ? table.act('playOut') : table.view()
}

async function hotseat(terms) {
  const parlour = openParlour()
  const seats = [parlour.ann, parlour.bob]
  await parlour.must('start', { game: 'duel', setup: { seats, first: 0, length: null, ...terms } })
  return { ...parlour, table: await parlour.sit('duel') }
}

test('a best of three goes to the first two wins, and a draw does not count', async () => {
  const { table, profile } = await hotseat({ length: 3 })
  for (const winner of [1, null, 0]) {
    expect(await playDuel(table, winner)).toMatchObject({
      ending: { winner },
      verdict: null,
      leaving: 'loses',
    })
    expect(await table.act('next')).toMatchObject({ inMatch: true, leaving: 'loses' })
  }
  const last = await playDuel(table, 1)
  expect(last).toMatchObject({ verdict: { winner: 1 }, series: { wins: [1, 2], draws: 1 } })
  expect(last.lifetime).toEqual({ wins: 1, draws: 1, losses: 2 })
  expect(profile.data.players[1].totals.duel.rivalries[0].tallies.matches.wins).toBe(1)
  expect(await table.act('next')).toMatchObject({ length: 3, series: { wins: [0, 0] }, leaving: 'free' })
})

test('a head start lasts through rematches, and is marked in the history of both players', async () => {
  const headStart = { seat: 1, points: 3 }
  const { table, profile, archive, bob } = await hotseat({ headStart })
  expect((await playDuel(table, null)).ending.winner).toBe(1)
  expect(await table.act('next')).toMatchObject({ headStart, view: { penalties: [3, 0] } })
  const lastCell = async () => (await historyCsv({ profile, archive })).trim().split(',').at(-1)
  expect(await lastCell()).toBe('-3')
  profile.change((data) => (data.active = bob.id))
  expect(await lastCell()).toBe('3')
})

test('those terms are for two people, and go when a bot takes a seat', async () => {
  const { must, send, ann, bob } = openParlour()
  const setup = { seats: [ann, bob], first: 0, length: 5, headStart: { seat: 0, points: 1 } }
  const seats = [ann, bot('easy')]
  const chosen = await must('choose', { game: 'duel', setup, sit: { seat: 1, occupant: seats[1] } })
  expect(chosen).toEqual({ seats, first: 0, length: null })
  for (const [game, changes] of [
    ['duel', { seats }],
    ['duel', { seats, length: null }],
    ['duel', { length: 4 }],
    ['blackjack', {}],
  ]) {
    expect(await send('start', { game, setup: { ...setup, ...changes } })).toMatchObject({
      refusal: 'illegal',
    })
  }
})

test('only a settled duel can be played out, and Expert learns nothing from its random moves', async () => {
  const { sit, ann, profile } = openParlour()
  const table = await sit('duel', [ann, bot('expert')])
  expect(await table.attempt('playOut')).toMatchObject({ refusal: 'illegal' })
  let view = await table.view()
  for (; !view.settled; view = await table.view()) {
    if (view.ending) await table.act('next')
    else await table.act(...(view.turn === 1 ? ['step'] : ['move', { seat: 0, move: view.legalMoves[0] }]))
  }
  const countsOfSize = (size) =>
    ['attack', 'defence'].map((role) => profile.data.players[0].habits.duel?.[role][size - 1] ?? [0, 0])
  const before = countsOfSize(2)
  const { ending } = await table.act('playOut')
  expect([ending.winner, ending.conceded, ending.transcript.moves.length]).toEqual([
    view.settled.winner,
    null,
    24,
  ])
  expect(countsOfSize(2)).toEqual(before)
  expect(profile.data.players[0].habits.duel.duels).toBe(pendingGames(profile.data).length)
})

test('the coach cannot take a decided duel out of the rating', async () => {
  const { table, tables, profile } = await hotseat({})
  await playUntilSettled(table, 1)
  tables.consult(await table.at(), (await table.view()).turn)
  await table.act('playOut')
  expect(profile.data.players.map(({ histories }) => histories.duel.pending[0].coached)).toEqual([
    undefined,
    undefined,
  ])
})
