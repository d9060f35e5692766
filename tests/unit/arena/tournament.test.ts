import { expect, test } from 'vitest'
import { roundRobin, tournamentReport } from '../../../src/main/arena/engine/tournament'
import { matchOutcomeOf } from '../../../src/main/arena/engine/verdict'
import { matchesCsv, standingsCsv } from '../../../src/main/arena/exports'

function match(contestants, [wins, draws, losses], winner, forfeited = [false, false]) {
  const bots = forfeited.map((lost, seat) => ({
    name: `bot ${contestants[seat]}`,
    faults: Array(lost ? 11 : 0),
  }))
  return {
    contestants,
    ...matchOutcomeOf({ wins, draws, losses }, forfeited),
    winner,
    forfeited,
    bots,
    seed: 7,
  }
}

const report = (names, matches) =>
  tournamentReport({ game: 'duel', seed: 1, contestants: names.map((name) => ({ name })) }, matches)

const three = report(
  ['=1+1', 'b', 'b'],
  [
    match([0, 1], [80, 0, 11], 1, [true, false]),
    match([0, 2], [50, 0, 50], null),
    match([1, 2], [30, 10, 60], 1),
  ],
)

test('everyone meets everyone once, each match with its own seed', () => {
  const pairings = roundRobin(4, 1)
  expect(pairings.map(({ contestants }) => contestants.join(''))).toEqual([
    '01',
    '02',
    '03',
    '12',
    '13',
    '23',
  ])
  expect(new Set([...pairings, ...roundRobin(4, 2)].map(({ seed }) => seed)).size).toBe(12)
})

test('standings go by matches won, and a forfeit is a match lost', () => {
  expect(three.standings).toMatchObject([
    { place: 1, name: 'b (2)', points: 1.5, wins: 110, draws: 10, losses: 80, edge: { value: 0.15 } },
    { place: 2, name: 'b', points: 1 },
    { place: 3, name: '=1+1', points: 0.5, faults: 11, forfeits: 1 },
  ])
})

test('the cross table has each match from both sides', () => {
  expect(three.crossTable.map((row) => row.map((cell) => cell?.verdict))).toEqual([
    [undefined, 'lost-by-forfeit', 'too-close'],
    ['won-by-forfeit', undefined, 'weaker'],
    ['too-close', 'stronger', undefined],
  ])
  expect(three.crossTable[2][1]).toMatchObject({ wins: 60, losses: 30, match: 2 })
})

test('level bots share a place', () => {
  const { standings } = report(['a', 'b'], [match([0, 1], [5, 0, 5], null)])
  expect(standings.map(({ place }) => place)).toEqual([1, 1])
})

test('in CSV, names stay text and edges stay numbers', () => {
  expect(standingsCsv(three).split('\r\n')[3]).toMatch(
    /^3,'=1\+1,0\.5,191,130,0,61,0\.361257,[\d.]+,[\d.]+,11,1$/,
  )
  expect(matchesCsv(three.matches).split('\r\n')[3]).toMatch(
    /^bot 1,bot 2,100,30,10,60,-0\.3,-0\.4\d+,-0\.1\d+,weaker,0,0,7$/,
  )
})
