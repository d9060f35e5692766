import fc from 'fast-check'
import { expect, it } from 'vitest'
import { DEFAULT_MACHINE } from '../../../src/shared/slots/default-machine'
import { betLadder, machineText } from '../../../src/shared/slots/machine'
import { parseMachine } from '../../../src/shared/slots/machine-file'
import { checkMachine } from '../../../src/shared/slots/machine-schema'
import { anyMachine } from './machines'

function edited(path, value) {
  const machine = structuredClone(DEFAULT_MACHINE)
  const keys = path.match(/\w+/g)
  keys.slice(0, -1).reduce((part, key) => part[key], machine)[keys.at(-1)] = value
  return checkMachine(machine)
}

it('reads back any machine that it wrote', () => {
  const readsBack = (machine) =>
    void expect(parseMachine(machineText(machine))).toEqual({ ok: true, machine })
  fc.assert(fc.property(anyMachine, readsBack), { seed: 1, examples: [[DEFAULT_MACHINE]] })
})

it.each([
  ['base.outer.RA', 0],
  ['base.outer.WILD', 0.001],
  ['pays.JUG', 0.1 + 0.2],
  ['prizes.GRAND', 99_999.99],
])('accepts %s = %d', (path, value) => {
  expect(edited(path, value).ok).toBe(true)
})

it.each([
  ['base.outer.WLID', 1, 'unknown-key', { known: expect.stringContaining('WILD') }],
  ['bets[0].chest', 1, 'unknown-key', { known: 'bet, chestChance' }],
  ['pays.WILD', undefined, 'missing', {}],
  ['holdAndWin', undefined, 'missing', {}],
  ['pays.JUG', '1.6', 'wrong-type', { expected: 'number' }],
  ['base.middle.RA', NaN, 'wrong-type', { expected: 'number' }],
  ['base.middle', [], 'wrong-type', { expected: 'object' }],
  ['bets[1]', null, 'wrong-type', { expected: 'object' }],
  ['bets', {}, 'wrong-type', { expected: 'array' }],
  ['base.outer.JUG', -1, 'too-small', { least: 0 }],
  ['bonusValues[2].value', 0, 'too-small', { least: 0.01 }],
  ['bets[0].bet', 0, 'too-small', { least: 0.1 }],
  ['bets[5].chestChance', 1.5, 'too-big', { most: 1 }],
  ['prizes.GRAND', 1e9, 'too-big', { most: 100_000 }],
  ['pays.EYE', 0.25, 'not-multiple', { step: 0.1 }],
  ['prizes.MINI', 7.505, 'not-multiple', { step: 0.01 }],
  ['name', 'x'.repeat(101), 'too-long', { most: 100 }],
  ['bets', Array(101).fill(0), 'too-long', { most: 100 }],
  ['holdAndWin.outer.RA', 1, 'ra-in-outer', {}],
  ['base.middle.BONUS', 1, 'coin-in-middle', {}],
  ['base.outer', {}, 'no-weight', {}],
  ['holdAndWin.middle', { RA: 0 }, 'no-weight', {}],
  ['bonusValues', [], 'no-weight', {}],
  ['bets', [], 'no-bets', {}],
  ['bets[3].bet', 0.5, 'repeated-bet', { bet: 0.5 }],
])('refuses a bad %s (%#)', (path, value, code, params) => {
  expect(edited(path, value)).toEqual({ ok: false, problems: [{ path, code, params }] })
})

it('reads comments and trailing commas, and leaves the same characters alone inside a name', () => {
  const machine = { ...DEFAULT_MACHINE, name: 'a // b /* c */ ,}' }
  const text = `// Mine\n${machineText(machine).replace(/(?<![,{[])\n(?= *[}\]])/g, ', /* last */\n')}// End`
  expect(parseMachine(text)).toEqual({ ok: true, machine })
})

it.each([
  ['{\n  "name": "A"\n  "pays": {}\n}', 'comma', 3, 3],
  ['{\r\n"name" "A"}', 'colon', 2, 8],
  ['{"weight": 0,5}', 'key', 1, 14],
  ['{name: "A"}', 'unexpected', 1, 2],
  ['{"bets": [', 'unclosed', 1, 11],
  ['{} {}', 'unexpected', 1, 4],
  ['// nothing', 'value', 1, 11],
])('locates the syntax error in %j', (text, cause, line, column) => {
  expect(parseMachine(text).problems).toMatchObject([
    { path: '', code: 'not-json', params: { cause, line, column } },
  ])
})

it.each(['[', '{"a":'])('refuses a megabyte of %s at its 21st level', (opening) => {
  expect(parseMachine(opening.repeat(2 ** 20 / opening.length)).problems).toMatchObject([
    { params: { cause: 'too-deep', column: 20 * opening.length + 1 } },
  ])
})

it('takes nothing from a key named __proto__', () => {
  expect(parseMachine(`{"__proto__": ${machineText(DEFAULT_MACHINE)}}`).ok).toBe(false)
})

it('quotes a key that has a stray space', () => {
  const { problems } = parseMachine(machineText(DEFAULT_MACHINE).replace('"RA"', '"RA "'))
  expect(problems).toMatchObject([{ path: 'base.middle["RA "]', code: 'unknown-key' }])
})

it.each([
  ['"RA": 80', 'base.middle.RA'],
  ['"bet": 2', 'bets[3].bet'],
])('refuses %s given twice', (entry, path) => {
  const text = machineText({ ...DEFAULT_MACHINE, name: '"pays": [{,' })
  expect(parseMachine(text).ok).toBe(true)
  expect(parseMachine(text.replace(entry, `${entry}, ${entry}`)).problems).toEqual([
    { path, code: 'repeated-key', params: {} },
  ])
})

it('lists only the first problems of a file that is all wrong', () => {
  const weights = Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`K${index}`, 1]))
  expect(edited('base.outer', weights).problems).toHaveLength(20)
})

it('lists the bets lowest first', () => {
  const bets = DEFAULT_MACHINE.bets.toReversed()
  expect(betLadder({ ...DEFAULT_MACHINE, bets })).toEqual([30, 50, 100, 200, 300, 500])
})
