import { describe, expect, test } from 'vitest'
import { LOG_CAPACITY } from '../../../src/main/arena/match/bot-recorder'
import { fixture, logOf, play, script, scriptBot } from './play'

const lowest = 'export const move = ({ hand }) => hand[0]'
/** One native operation, which QuickJS cannot interrupt. */
const HANG = "spendMs(2000), 'a'.repeat(4e6).indexOf('a'.repeat(2e6) + 'b')"

/** QuickJS stops a loop on its own line or on the one before, by how many steps it has taken since it began. */
const loopAt = (line) => expect.toBeOneOf([line - 1, line])

describe('a bot that misbehaves in its second game', () => {
  test.each([
    ['loops', { cause: 'time', line: loopAt(5) }],
    ['loops-and-catches', { cause: 'time' }],
    ['backtracks', { cause: 'time', line: 5 }],
    ['hangs', { cause: 'time', line: null }],
    ['eats-memory', { cause: 'memory', line: 5 }],
    ['recurses', { cause: 'stack' }],
    ['throws', { cause: 'threw', line: 5, detail: 'TypeError: no idea' }],
    ['answers-illegally', { cause: 'illegal', detail: '12' }],
    ['floods-the-log', { cause: 'time' }],
  ])('%s: loses that game, and the other bot keeps its memory', async (name, fault) => {
    const report = await play('duel', fixture(name), fixture('counts-games'), 4)
    expect(report.bots[0].faults).toMatchObject([{ ...fault, game: 2, request: { call: 'move' } }])
    expect(report).toMatchObject({ games: 4, wins: 0, draws: 3, losses: 1 })
    expect(report.bots[1].faults).toEqual([])
    expect(logOf(report.bots[1])).toEqual(['1', '2', '3', '4'])
  })
})

test.each([
  [8, []],
  [11, ['time']],
])('a move that takes %d ms has the faults %j', async (ms, causes) => {
  const slow = script(`export const move = ({ hand }) => (spendMs(${ms}), hand[0])`)
  const report = await play('duel', slow, 'easy', 1)
  expect(report.bots[0].faults.map(({ cause }) => cause)).toEqual(causes)
})

test('a hang in onResult is a fault, and nobody is told twice', async () => {
  const hangs = script(`${lowest}
    export function onResult({ score }) {
      if (score.draws === 1 && score.losses === 0) ${HANG}
    }`)
  const report = await play('duel', fixture('counts-games'), hangs, 2)
  expect(report.bots[1].faults).toMatchObject([{ cause: 'time', game: 1, request: { call: 'onResult' } }])
  expect(report).toMatchObject({ wins: 1, draws: 1 })
  expect(logOf(report.bots[0])).toEqual(['1', '2'])
})

test.each([
  ['"0"', '"0"'],
  ['0.5', '0.5'],
  ['undefined', 'undefined'],
  ['[0]', '[0]'],
  ['0n', '0n'],
  ['Promise.resolve(0)', '[object Promise]'],
  // It was legal in the first round.
  ['0', '0'],
])('the answer %s is illegal', async (answer, detail) => {
  const report = await play('duel', script(`export const move = () => (${answer})`), 'easy', 1)
  expect(report.bots[0].faults).toMatchObject([{ cause: 'illegal', detail }])
})

test.each(['"Hit"', '"stand\\0"', 'new String("stand")'])('in blackjack, %s is illegal', async (answer) => {
  const report = await play('blackjack', script(`export const move = () => ${answer}`), 'easy', 1)
  expect(report.bots[0].faults).toMatchObject([{ cause: 'illegal' }])
})

test.each([
  ['an error that cannot be shown', 'throw { toJSON() { for (;;); } }', 'threw'],
  ['null', 'throw null', 'threw'],
  ['promises without end', 'const again = () => Promise.resolve().then(again); again(); return 0', 'time'],
  ['a caught lack of memory', 'try { new ArrayBuffer(1e8) } catch {} return 0', 'memory'],
])('%s is a fault', async (_name, body, cause) => {
  const report = await play('duel', script(`export function move() { ${body} }`), 'easy', 1)
  expect(report.bots[0].faults).toMatchObject([{ cause }])
})

test('changing the state changes nothing', async () => {
  const [mutating, plain] = [fixture('changes-state'), script(lowest)]
  const [a, b] = [await play('duel', mutating, 'hard', 10), await play('duel', plain, 'hard', 10)]
  expect(a.bots[0].faults).toEqual([])
  expect(a.kept).toEqual(b.kept)
})

test('each request is made of new, plain objects', async () => {
  const source = `const seen = new Set()
    function check(value) {
      if (typeof value !== 'object') return
      const prototype = Array.isArray(value) ? Array.prototype : Object.prototype
      if (seen.has(value) || Object.getPrototypeOf(value) !== prototype) throw new Error('Not new or not plain')
      seen.add(value)
      Object.values(value).forEach(check)
    }
    export const move = (state) => (check(state), state.points < 17 ? 'hit' : 'stand')
    export const onResult = check`
  expect((await play('blackjack', script(source), 'easy', 100)).bots[0].faults).toEqual([])
})

test('a bot finds neither the host nor the other bot', async () => {
  const report = await play('duel', fixture('looks-for-the-host'), fixture('looks-for-the-host'), 1)
  for (const bot of report.bots)
    expect(logOf(bot)).toEqual(['no import', 'nothing left by another bot', '[]'])
})

test('a log shows values, marks games, clips long lines and stops when full', async () => {
  const chatty = script(`console.log('a\\0b', 1, { b: [2] }, new Set([3]), null, new Error('e'))
    const noise = 'x'.repeat(5000)
    export const move = ({ hand }) => (console.log(noise), hand[0])`)
  const { log, faults } = (await play('duel', chatty, 'easy', 50)).bots[0]
  expect(faults).toEqual([])
  expect(log.lines.slice(0, 2)).toEqual([
    { game: 0, text: 'a\\0b 1 {"b":[2]} [3] null Error: e' },
    { game: 1, text: `${'x'.repeat(2000)}…` },
  ])
  expect(log.truncated).toBe(true)
  expect(logOf({ log }).join('').length).toBeLessThan(LOG_CAPACITY)
})

test('Math.random is even, and differs by seat and by seed', async () => {
  const source = `const tenths = Array(10).fill(0)
    for (let draw = 0; draw < 20000; draw++) tenths[Math.floor(Math.random() * 10)]++
    console.log(tenths)
    ${lowest}`
  const logs = async (seed) =>
    (await play('duel', script(source), script(source), 1, seed)).bots.flatMap(logOf)
  const all = [...(await logs(1)), ...(await logs(2))]
  expect(new Set(all).size).toBe(4)
  expect(await logs(1)).toEqual(all.slice(0, 2))
  for (const count of all.flatMap((line) => JSON.parse(line)))
    expect(Math.abs(count - 2000)).toBeLessThan(170)
})

test('a throw in an async onResult is a fault', async () => {
  const source = `${lowest}\nexport async function onResult() { await null; throw new Error('late') }`
  const { bots } = await play('duel', script(source), script(lowest), 1)
  expect(bots[0].faults).toMatchObject([
    { cause: 'threw', detail: 'Error: late', request: { call: 'onResult' } },
  ])
})

describe('loading', () => {
  const load = (source, typescript) => scriptBot('duel', script(source, typescript)).start()

  test.each([
    ['let a\nlet b = (;', { cause: 'syntax', line: 2 }],
    ['\uFEFFlet a\r\n\r\nlet b = (;', { cause: 'syntax', line: 3 }],
    ['function move() {}', { cause: 'no-move' }],
    ['\nmodule.exports = { move() {} }', { cause: 'no-move', line: 2 }],
    ['let a\nlet b: number', { cause: 'syntax', line: 2, detail: expect.stringContaining('end in .ts') }],
    ['let a\nlet a', { cause: 'syntax', line: 2, detail: expect.stringContaining('redefinition') }],
    ['export const move = 3', { cause: 'no-move' }],
    ['\nimport fs from "node:fs"', { cause: 'import', line: 2, detail: 'node:fs' }],
    ['\n\nthrow new Error("no")', { cause: 'threw', line: 3, detail: 'Error: no' }],
    ['await new Promise(() => {})', { cause: 'never-finishes' }],
    ['eval("(".repeat(1e6))', { cause: 'stack' }],
    ['\nnew Uint8Array(33 * 2 ** 20)', { cause: 'memory', line: 2 }],
    ['let list = null\nfor (;;) list = { list, text: "x".repeat(200) }', { cause: 'memory', line: 2 }],
    ['\nfor (;;) Math.abs(1)', { cause: 'time', line: loopAt(2) }],
    [HANG, { cause: 'time' }],
  ])('rejects %j', async (source, error) => {
    expect(await load(source)).toMatchObject(error)
  })

  test('takes a source of 1 MB, and no more', async () => {
    expect(await load(lowest.padEnd(2 ** 20))).toBeNull()
    expect(await load(lowest.padEnd(2 ** 20 + 1))).toMatchObject({ cause: 'too-large' })
  })

  test('lets a bot use 32 MB', async () => {
    expect(await load(`const table = new Uint8Array(32 * 2 ** 20)\n${lowest}`)).toBeNull()
  })

  test('keeps the lines of TypeScript', async () => {
    const types = 'import type { A } from "./a"\ninterface B {\n  a: A\n}\nenum C { D }\n'
    expect(await load(`${types}${lowest}`, true)).toBeNull()
    expect(await load(`${types}throw C.D as unknown`, true)).toMatchObject({ cause: 'threw', detail: '0' })
    expect(await load(`${types}(null as B).a`, true)).toMatchObject({ cause: 'threw', line: 6 })
    expect(await load(`${types}let b: = 1`, true)).toMatchObject({ cause: 'syntax', line: 6 })
  })
})
