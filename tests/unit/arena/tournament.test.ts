import { expect, test } from 'vitest'
import { Contest } from '../../../src/main/arena/contest/contest'
import { playingOrder, roundRobin } from '../../../src/main/arena/engine/tournament'
import { edgeOf, matchOutcomeOf } from '../../../src/main/arena/engine/verdict'
import { scriptEntry } from '../../../src/main/arena/entries/entry'
import { matchesCsv, standingsCsv } from '../../../src/main/arena/exports'

const fault = (game, detail = 'Error: no card 7', line = 2) => ({ game, cause: 'threw', line, detail })

function match([wins, draws, losses], faults = [[], []]) {
  const [score, forfeited] = [{ wins, draws, losses }, faults.map((own) => own.length > 10)]
  const outcome = matchOutcomeOf(score, edgeOf(score), forfeited, 0.08)
  return { ...outcome, forfeited, bots: faults.map((faults) => ({ faults })), seed: 7 }
}

/** The matches are those of 0 v 1, 0 v 2 and so on. */
function contestOf(names, matches, sources = names.map((_, index) => `// ${index}`)) {
  const entrants = names.map((name, index) => ({
    ...scriptEntry(name, 'bot.js', sources[index]),
    style: index,
  }))
  const plan = { game: 'duel', kind: 'tournament', seed: 1, fairDeals: false, entrants, rejected: [] }
  return new Contest(plan, null, new Map(matches.entries()))
}

const elevenFaults = Array.from({ length: 11 }, (_, game) => fault(game + 1))
const three = contestOf(
  ['=1+1', 'b', 'b'],
  [match([80, 0, 11], [elevenFaults, []]), match([50, 0, 50]), match([30, 10, 60])],
)

test('everyone meets everyone once, on the same deals or each with a seed of its own', () => {
  const pairings = roundRobin([0, 1, 2, 3], 1, false)
  expect(pairings.map(({ contestants }) => contestants.join('')).join(' ')).toBe('01 02 03 12 13 23')
  expect(new Set([...pairings, ...roundRobin([0, 1, 2, 3], 2, false)].map(({ seed }) => seed)).size).toBe(12)
  expect(roundRobin([0, 1, 2], 5, true)).toMatchObject(Array(3).fill({ seed: 5, fairDeals: true }))
})

test('twins have the same seat and seed against a third bot, and meet with the seats exchanged', () => {
  const [first, twins, second] = roundRobin([0, 1, 0], 1, false)
  expect(second).toEqual({ ...first, contestants: [2, 1] })
  expect([first.fairDeals, twins.fairDeals]).toEqual([false, true])
})

test('nobody is ever more than two matches ahead of another', () => {
  const pairings = roundRobin([...Array(25).keys()], 1, true)
  const played = Array(25).fill(0)
  for (const index of playingOrder(25, pairings)) {
    for (const contestant of pairings[index].contestants) played[contestant]++
    expect(Math.max(...played) - Math.min(...played)).toBeLessThanOrEqual(2)
  }
  expect(played).toEqual(Array(25).fill(24))
})

test('standings go by clear wins, and a forfeit is a match lost that says nothing of the edge', () => {
  expect(three.summary().standings).toMatchObject([
    { place: 1, name: 'b (2)', points: 1.5, wins: 110, draws: 10, losses: 80, edge: { value: 0.15 } },
    { place: 2, name: 'b', points: 1, edge: { value: -0.3 } },
    { place: 3, name: '=1+1', points: 0.5, faults: 11, forfeits: 1, edge: { value: 0 } },
  ])
})

test('the cross table has each match from both sides', () => {
  const { crossTable } = three.summary()
  expect(crossTable.map((row) => row.map((cell) => cell?.verdict))).toEqual([
    [undefined, 'lost-by-forfeit', 'too-close'],
    ['won-by-forfeit', undefined, 'weaker'],
    ['too-close', 'stronger', undefined],
  ])
  expect(crossTable[2][1]).toMatchObject({ wins: 60, losses: 30, match: 2 })
})

test('a win that luck could explain does not separate two bots', () => {
  const { standings } = contestOf(['a', 'b'], [match([45, 0, 55])]).summary()
  expect(standings).toMatchObject([
    { place: 1, name: 'b', points: 0.5 },
    { place: 1, name: 'a', points: 0.5 },
  ])
})

test('sources that differ only in line endings are identical', () => {
  const { identical } = contestOf(['a', 'b', 'c'], [], ['x\ny\n', 'x y', 'x\r\ny']).summary()
  expect(identical).toEqual([[0, 2]])
})

test('faults are told apart by their line and their words, but not by their numbers', () => {
  const faults = [fault(1, 'Error: other'), fault(2), fault(3, 'Error: no card 11'), fault(4, undefined, 9)]
  const contest = contestOf(
    ['a', 'b', 'c'],
    [match([1, 0, 1], [faults, []]), match([1, 0, 1], [[fault(5)], []])],
  )
  expect(contest.summary().contestants[0].faults).toMatchObject([
    { game: 2, opponent: 1, count: 3 },
    { game: 1, count: 1 },
    { line: 9, count: 1 },
  ])
})

test('in CSV, names stay text and edges stay numbers', () => {
  expect(standingsCsv(three).split('\r\n')[3]).toMatch(/^3,'=1\+1,0\.5,191,130,0,61,0,-0\.2\d+,0\.2\d+,11,1$/)
  expect(matchesCsv(three).split('\r\n')[3]).toMatch(
    /^b,b \(2\),100,30,10,60,-0\.3,-0\.4\d+,-0\.1\d+,weaker,0,0,7$/,
  )
})
