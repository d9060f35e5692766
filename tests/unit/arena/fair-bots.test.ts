import { describe, expect, test } from 'vitest'
import { logOf, play, script, scriptBot, useCoarseClock, useComputer } from './play'

const lowest = 'export const move = ({ hand }) => hand[0]'
const causesOf = (report) => report.bots[0].faults.map(({ cause }) => cause)

/** Leaves `mb` megabytes in a cycle of references, which only a collection frees. */
const litter = (mb) => `{ const cycle = { bytes: new Uint8Array(${mb} * 2 ** 20) }; cycle.self = cycle }`

describe('only what a bot holds counts against its memory', () => {
  test.each([
    ['a little garbage on each move', '', litter(2), []],
    ['most of the limit as garbage on each move', '', litter(30), []],
    ['ten times the limit as garbage in one move', '', `for (let n = 0; n < 40; n++) ${litter(8)}`, []],
    ['garbage beside a heap that is nearly full', 'const held = new Uint8Array(30 * 2 ** 20)', litter(1), []],
    ['garbage at the top level', `for (let n = 0; n < 40; n++) ${litter(8)}`, litter(28), []],
    ['more than the limit held at once', 'const held = new Uint8Array(20 * 2 ** 20)', litter(20), ['memory']],
  ])('%s', async (_name, topLevel, body, causes) => {
    const bot = script(`${topLevel}\nexport function move({ hand }) { ${body}; return hand[0] }`)
    const games = causes.length || 1
    expect(causesOf(await play('duel', bot, 'easy', games))).toEqual(causes)
  })

  test('a recursive helper, which refers to itself and so to its memo', async () => {
    const bot = script(`export function move({ hand }) {
      const memo = new Float64Array(2 ** 15)
      const highest = (count) => (count === 0 ? 0 : (memo[count] ||= Math.max(hand[count - 1], highest(count - 1))))
      return highest(hand.length)
    }`)
    expect(causesOf(await play('duel', bot, 'easy', 50))).toEqual([])
  })
})

describe('a move that takes 15 ms', () => {
  const cache = 'new Map(Array.from({ length: 1e5 }, (_, key) => [key, { key }]))'

  test.each([
    ['to free a large cache has no fault', cache, 'held?.clear()', []],
    ['to free one, and then thinks, has no fault', cache, 'held = null; for (let n = 0; n < 1e4; n++);', []],
    ['beside a large cache faults', cache, '', ['time']],
    ['and frees one large block faults', 'new Uint8Array(30 * 2 ** 20)', 'held = null', ['time']],
    ['and frees a large cache, but never ends, faults', cache, 'held = null; for (;;);', ['time']],
  ])('%s', async (_name, held, body, causes) => {
    const bot = script(`let held = ${held}
      export function move({ hand }) {
        if (hand.length === 12) { spendMs(15); ${body} }
        return hand[0]
      }`)
    expect(causesOf(await play('duel', bot, 'easy', 1))).toEqual(causes)
  })
})

describe('a stall of the computer', () => {
  const learner = script(`let asked = 0
    const began = Date.now()
    const times = []
    spendMs(0)
    export function move({ hand }) {
      times.push(performance.now())
      console.log('before', ++asked)
      spendMs(1)
      console.log('after', asked, Math.random(), times.length)
      return hand[(asked + Math.floor(Math.random() * 3)) % hand.length]
    }
    export function onResult({ outcome }) {
      spendMs(1)
      console.log(outcome, (asked += 5), Date.now() >= began)
    }`)
  const outcomeOf = ({ bots, ...report }) => ({ ...report, faults: bots[0].faults, log: bots[0].log })

  test.each([
    ['at the top level', [1], 1500],
    ['in the first move', [2], 50],
    ['in onResult', [14], 50],
    ['after the state was saved again', [400], 50],
    ['in two requests in a row', [30, 62], 12],
    ['again while the request is repeated', [2, 3, 4], 50],
  ])('changes nothing: %s', async (_name, stalledCalls, ms) => {
    const quiet = outcomeOf(await play('duel', learner, 'hard', 40))
    let calls = 0
    useComputer({ stall: () => (stalledCalls.includes(++calls) ? ms : 0) })
    expect(outcomeOf(await play('duel', learner, 'hard', 40))).toEqual(quiet)
    expect(quiet.faults).toEqual([])
    expect(calls).toBeGreaterThan(1 + 40 * 13)
  })

  test('does not make a full log look at values again', async () => {
    const bot = script(`let shown = 0
      const long = { toJSON: () => (shown++, 'x'.repeat(2000)) }
      export function move({ hand }) {
        for (let line = 0; line < 10; line++) console.log(long)
        spendMs(0)
        return hand[shown % hand.length]
      }`)
    const quiet = await play('duel', bot, 'hard', 4)
    let calls = 0
    useComputer({ stall: () => (++calls === 30 ? 50 : 0) })
    expect(quiet.bots[0].log.truncated).toBe(true)
    expect(outcomeOf(await play('duel', bot, 'hard', 4))).toEqual(outcomeOf(quiet))
  })

  test('does not change the times that a bot was told before it', async () => {
    const bot = script(`const times = []
      export function move({ hand }) {
        console.log(times.join())
        times.push(performance.now())
        spendMs(1)
        return hand[0]
      }`)
    let calls = 0
    useComputer({ stall: () => (++calls === 5 ? 50 : 0) })
    const lines = logOf((await play('duel', bot, 'easy', 1)).bots[0])
    expect(lines.filter((line, index) => index > 0 && !line.startsWith(lines[index - 1]))).toEqual([])
    expect(lines).toHaveLength(12)
  })
})

describe('on a clock that moves in steps of 15.6 ms', () => {
  const takes = (ms) => script(`export const move = ({ hand }) => (spendMs(${ms}), hand[0])`)

  test.each([1, 7])(
    'a bot that takes %d ms has no fault, however long it waits for a core',
    { tags: 'slow' },
    async (ms) => {
      useCoarseClock(15.6)
      useComputer({ wait: () => 40 })
      expect(causesOf(await play('duel', takes(ms), 'easy', 1))).toEqual([])
    },
  )

  test.each([0, 40])('a bot that takes 15 ms faults, with a wait of %d ms', async (wait) => {
    useCoarseClock(15.6)
    useComputer({ wait: () => wait })
    expect(causesOf(await play('duel', takes(15), 'easy', 3))).toEqual(['time', 'time', 'time'])
  })
})

async function topLevelLog(source, typescript = false) {
  const bot = scriptBot('duel', script(`${source}\n${lowest}`, typescript))
  expect(await bot.start()).toBeNull()
  return logOf(bot.recorder.record())
}

test.each([
  [
    'log({ rate: 0 / 0, best: -Infinity, card: undefined })',
    ['{"rate":NaN,"best":-Infinity,"card":undefined}'],
  ],
  ['log([undefined, 1n], new Map([[1, NaN]]), Uint8Array.of(2))', ['[undefined,1n] [[1,NaN]] [2]']],
  ['log(((self) => ((self.self = self), self))({}))', ['{"self":[circular]}']],
  ['table([{ rank: "A" }])', ['[{"rank":"A"}]']],
  ['dir({ a: 1 }, { depth: 3 })', ['{"a":1}']],
  ['trace("here")', ['Trace: here']],
  ['assert(true, "no"), console.assert(0, "yes")', ['Assertion failed: yes']],
  [
    'count(), console.count(), console.countReset(), console.count()',
    ['default: 1', 'default: 2', 'default: 1'],
  ],
  ['group("a"), console.warn("b"), console.groupEnd(), console.error("c")', ['a', '  b', 'c']],
  ['time("t"), console.timeEnd("t")', [expect.stringMatching(/^t: [\d.]+ ms$/)]],
])('console.%s', async (call, lines) => {
  expect(await topLevelLog(`console.${call}`)).toEqual(lines)
})

test("a bot's console has every method that Node's has", async () => {
  const { Console } = await import('node:console')
  const [missing] = await topLevelLog(
    `console.log(${JSON.stringify(Object.keys(Console.prototype))}.filter((name) => !console[name]))`,
  )
  expect(missing).toBe('[]')
})

test.each([
  ['performance.now() <= performance.now()', 'true'],
  ['structuredClone({ seen: new Set([NaN]), at: [1] })', '{"seen":[NaN],"at":[1]}'],
  ['new TextDecoder().decode(new TextEncoder().encode("♠"))', '♠'],
  ['atob(btoa("ace"))', 'ace'],
  ['await new Promise((resolve) => queueMicrotask(() => resolve(1)))', '1'],
])('a bot can use %s', async (expression, shown) => {
  expect(await topLevelLog(`console.log(${expression})`)).toEqual([shown])
})

describe('a TypeScript namespace', () => {
  test.each([
    ['with a constant', 'namespace A { export const x = 1; const y = 2 }', 'A', '{"x":1}'],
    ['that is exported', 'export namespace A { export function f() { return 2 } }', 'A.f()', '2'],
    ['in two parts', 'namespace A { export const x = 1 }\nnamespace A { export const y = A.x }', 'A.y', '1'],
    [
      'whose second part uses the first',
      'namespace A { export const x = 1, y = 5 }\nnamespace A { const y = 2; export const z = x + y }',
      'A.z',
      '3',
    ],
    ['inside another', 'namespace A { export namespace B { export enum E { X = 4 } } }', 'A.B.E.X', '4'],
    ['with a dotted name', 'namespace A.B { export const { x, y: [z] } = { x: 1, y: [2] } }', 'A.B.z', '2'],
    [
      'with a variable',
      'namespace A { export let x = 1; export const up = () => x++ }',
      '(A.up(), A.x)',
      '2',
    ],
    ['that adds to a function', 'function f() {}\nnamespace f { export const x = 3 }', 'f.x', '3'],
    [
      'of types alone',
      'namespace A { export type T = 1 }\ndeclare namespace B { const x: 1 }',
      '1 as A.T',
      '1',
    ],
  ])('%s', async (_name, declaration, expression, shown) => {
    expect(await topLevelLog(`${declaration}\nconsole.log(${expression})`, true)).toEqual([shown])
  })

  test('keeps its lines', async () => {
    const source = '\nnamespace A {\n  export\n  const x = 1\n  ;(null as any).y\n}'
    expect(await scriptBot('duel', script(source, true)).start()).toMatchObject({ cause: 'threw', line: 5 })
  })
})
