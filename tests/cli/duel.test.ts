import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { BOOK_FILE } from '../../src/main/duel/engine/solver/book'
import { readResource } from '../../src/main/resources'
import positions from '../fixtures/duel/positions.json'
import { parlour, scratchFolder } from './parlour'

const run = (line) => parlour(['duel', ...line.split(' ')])
const json = (line) => JSON.parse(run(`${line} --json`).stdout)

describe('duel solve', () => {
  test.each([
    ['--cards 1', 0],
    ['--cards 5', 0.333333],
    ['--cards 9 --workers 1', 0.565053],
    ['--cards 10 --workers 3', 0.040339],
  ])('%s gives %f', (options, value) => {
    expect(json(`solve ${options}`)).toEqual({ value })
  })

  test(
    'solves twelve cards from nothing, and writes a book identical to the shipped one',
    { tags: 'slow' },
    () => {
      const book = join(scratchFolder(), 'book.bin')
      const { stdout, stderr } = parlour(['duel', 'solve', '--book', book])
      expect(stdout).toContain('0.027432')
      expect(stderr).toBe('')
      expect(Buffer.compare(readFileSync(book), readResource(BOOK_FILE))).toBe(0)
    },
  )
})

describe('duel value', () => {
  test.each([positions[18], positions[21], positions[24], positions[39]])(
    'values $attacker against $defender',
    ({ attacker, defender, lead, value }) => {
      const result = json(`value --attacker ${attacker} --defender ${defender} --lead ${lead}`)
      expect(result.value).toBeCloseTo(value, 4)
      expect([result.attack.length, result.defend.length]).toEqual([attacker.length, defender.length])
    },
  )

  test('gives the mixes in the order of the cards as typed', () => {
    expect(json('value --attacker 11,5 --defender 0,1 --lead -100')).toMatchObject({
      value: -1,
      attack: [1, 0],
    })
    expect(json('value --attacker 5,11 --defender 0,1 --lead 100')).toMatchObject({
      value: 1,
      attack: [0, 1],
    })
  })

  test('prints a table for people', () => {
    const { stdout } = run('value --attacker 0,1,2,3,4 --defender 0,1,2,3,4')
    expect(stdout).toMatch(/Value +0\.3333[^]*Chances +66\.67[^]*Attack +Share +Cost[^]*Defend/)
  })
})

test.each([
  ['solve --cards 13', 'from 1 to 12'],
  ['solve --cards 8 --book small.bin', '--book cannot go with --cards 8'],
  ['value --attacker 0,1 --defender 2', 'the attacker has 2 and the defender 1'],
  ['value --attacker 0,12 --defender 1,2', 'cards from 0 to 11'],
  ['value --attacker , --defender ,', 'cards from 0 to 11'],
  ['value --attacker 3,3 --defender 1,2', 'the card 3 more than once'],
  ['value --attacker 1 --defender 2 --lead 0.5', 'whole number'],
  ['value --attacker 1', '--defender'],
])('rejects "%s"', (line, reason) => {
  const { status, stdout, stderr } = run(line)
  expect([status, stdout]).toEqual([1, ''])
  expect(stderr).toContain(reason)
  expect(stderr).not.toMatch(/^\s+at /m)
})
