import { expect, test } from 'vitest'
import { parlour, scratchFile } from './parlour'

// The built worker has its own stack and its own copy of QuickJS, so the limits are checked there.
function faultsOf(source, games = 1) {
  const args = [
    'match',
    'blackjack',
    scratchFile('bot.js', source),
    'easy',
    '--games',
    String(games),
    '--seed',
    '1',
  ]
  return JSON.parse(parlour([...args, '--json']).stdout).bots[0].faults
}

test.each([
  [6000, []],
  [8000, [{ cause: 'stack', line: 1 }]],
])('a bot that goes %d calls deep has the faults %j', (calls, faults) => {
  const source = `const depth = (calls) => (calls === 0 ? 0 : 1 + depth(calls - 1))
    export const move = () => (depth(${calls}), 'stand')`
  expect(faultsOf(source)).toMatchObject(faults)
})

test.each([
  [28, []],
  [40, [{ cause: 'memory', line: 3 }]],
])('a bot that holds %d MB has the faults %j', (mb, faults) => {
  const source = `const held = []
    export function move() {
      while (held.length < ${mb}) held.push(new Uint8Array(2 ** 20))
      return 'stand'
    }`
  expect(faultsOf(source)).toMatchObject(faults)
})

test(
  'a bot is put back to where it stood after more requests than are kept for replay',
  { tags: 'slow' },
  () => {
    // The garbage does not fit, so this request is replayed to and run again.
    const source = `let games = 0
    export const move = () => 'stand'
    export function onResult({ score: { wins, draws, losses } }) {
      if (++games !== wins + draws + losses) throw new Error('Lost count')
      if (games % 25000 === 0)
        for (let n = 0; n < 5; n++) { const cycle = [new Uint8Array(2 ** 23)]; cycle.push(cycle) }
    }`
    expect(faultsOf(source, 50_000)).toEqual([])
  },
)
