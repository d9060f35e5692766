import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parlour, scratchFile } from './parlour'

const fixture = (name) => join(import.meta.dirname, '../fixtures/bots', `${name}.js`)
const SEVENTEEN = 'export function move({ points }) {\n  return points < 17 ? "hit" : "stand"\n}\n'

function json(...args) {
  const { status, stdout, stderr } = parlour([...args, '--json'])
  expect([status, stderr]).toEqual([0, ''])
  return JSON.parse(stdout)
}

test('a match of levels has the default length, and agrees with the exact odds', () => {
  const result = json('match', 'blackjack', 'Medium', 'easy', '--seed', '1')
  expect(result).toMatchObject({
    games: 200_000,
    faults: [0, 0],
    winner: 0,
    forfeit: false,
    verdict: 'stronger',
  })
  expect(result.wins + result.draws + result.losses).toBe(200_000)
  expect(result.draws / result.games).toBeCloseTo(0.0812, 2)
})

test('a file loads with a BOM, CRLF and types, under a name with spaces and Cyrillic', () => {
  const typed = `\uFEFF${SEVENTEEN.replace('})', '}: { points: number })').replaceAll('\n', '\r\n')}`
  const [clean, saved] = [scratchFile('bot.js', SEVENTEEN), scratchFile('мой бот.TS', typed)].map((file) =>
    json('match', 'blackjack', file, 'medium', '--games', '300', '--seed', '5'),
  )
  expect(saved.bots[0].name).toBe('мой бот.TS')
  expect({ ...saved, bots: null }).toEqual({ ...clean, bots: null })
})

test('faults are printed with their cause, line and request', () => {
  const { status, stdout } = parlour([
    'match',
    'duel',
    fixture('recurses'),
    'easy',
    '--games',
    '3',
    '--times',
  ])
  expect(status).toBe(0)
  expect(stdout).toContain('Once, in game 2, line 2: crash: stack overflow\n    in move({"hand":[0,1,')
  expect(stdout).toContain('Too close to call after 3 games.')
  expect(stdout).toContain('28 requests')
})

test('a forfeit counts the games that were played', () => {
  const bot = scratchFile('bot.js', 'export const move = () => 99')
  expect(json('match', 'duel', 'easy', bot)).toMatchObject({
    games: 11,
    faults: [0, 11],
    winner: 0,
    forfeit: true,
  })
})

test('a log cannot send control codes to the terminal', () => {
  const bot = scratchFile('bot.js', `console.log('\\x1b[2Jtwo\\nlines')\n${SEVENTEEN}`)
  const { stdout } = parlour(['match', 'blackjack', bot, 'easy', '--games', '1', '--log'])
  expect(stdout).toContain('  start: \\u001b[2Jtwo\n  start: lines')
})

test.each([
  [
    'a syntax error',
    () => ['match', 'duel', 'easy', scratchFile('b.js', '\nlet = = 1')],
    /b\.js, line 2: Syntax/,
  ],
  [
    'a large file',
    () => ['match', 'duel', scratchFile('b.js', ' '.repeat(2 ** 20 + 1)), 'easy'],
    /limit is 1 MB/,
  ],
  ['a misspelt level', () => ['match', 'duel', 'eazy', 'hard'], /eazy: .*no such file.*easy, medium, hard/],
  ['no games', () => ['match', 'duel', 'easy', 'hard', '--games', '0'], /whole number from 1/],
  ['a lone contestant', () => ['tournament', 'duel', 'easy'], /from 2 to 64 bots/],
])('%s is rejected in one line', (_name, args, message) => {
  const { status, stdout, stderr } = parlour(args())
  expect([status, stdout]).toEqual([1, ''])
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(message)])
})

test(
  'a tournament is the same on any number of workers, and its matches can be played again',
  { tags: 'slow' },
  () => {
    const bots = [
      join(import.meta.dirname, '../../resources/bots/duel/extremes.js'),
      'hard',
      fixture('throws'),
    ]
    const args = ['duel', ...bots, '--games', '60', '--seed', '3']
    const [one, three] = ['1', '3'].map((workers) => json('tournament', ...args, '--workers', workers))
    expect(three).toEqual(one)
    const [first] = one.matches
    expect(first).toMatchObject(
      json('match', 'duel', bots[0], bots[1], '--games', '60', '--seed', `${first.seed}`),
    )
  },
)

test('a tournament prints its standings, as a table or as CSV', () => {
  const args = ['tournament', 'duel', 'easy', 'hard', 'easy', '--seed', '1']
  expect(parlour(args).stdout).toMatch(/^1 {2}hard +2 .*\n2 {2}easy.* 0\.5 /m)
  expect(parlour([...args, '--csv']).stdout).toMatch(/^\uFEFFplace,bot,points,.*\r\n1,hard,2,400,/)
})
