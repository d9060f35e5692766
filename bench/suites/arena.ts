import { sum } from '../../src/shared/platform/collections'
import { runnerIn, TRIVIAL_BOT, withBots, type Match, type Run } from '../contest-runner'
import type { Figure, Suite } from '../figure'

const BOTS = {
  'trivial.js': TRIVIAL_BOT,
  'listens.js': `let wins = 0
    export const move = ({ points }) => (points < 17 ? 'hit' : 'stand')
    export function onResult({ outcome }) { if (outcome === 'win') wins++ }`,
  'duellist.js': 'export const move = ({ hand }) => hand[Math.floor(Math.random() * hand.length)]',
  'crashes.js': 'const table = Array(1e5).fill(0)\nexport function move() { throw new Error(table.length) }',
}

async function* speed(run: Run): AsyncIterable<Figure> {
  const { seconds } = await run('match blackjack trivial.js medium --games 1')
  yield { name: 'a match of one game with a script, start to end', value: seconds * 1000, unit: 'ms' }
  const matches = [
    ['two scripts, blackjack, both with onResult', 'blackjack listens.js listens.js --games 1e5', 5000],
    ['two scripts, duel', 'duel duellist.js duellist.js --games 3000', undefined],
    ['Hard v Medium, blackjack', 'blackjack hard medium --games 2e6', 500_000],
    ['Hard v Medium, duel', 'duel hard medium --games 5e5', 100_000],
  ] as const
  for (const [name, args, atLeast] of matches) {
    const { result, seconds } = await run(`match ${args}`)
    yield { name: `${name}, start-up included`, value: result.games / seconds, unit: 'games/s', atLeast }
  }
}

async function* memory(run: Run): AsyncIterable<Figure> {
  const games = (count: number): ReturnType<Run> => run(`match blackjack listens.js medium --games ${count}`)
  const restarts = (bots: number): ReturnType<Run> =>
    run(`tournament blackjack ${Array(bots).fill('crashes.js').join(' ')} --workers 1`)
  const faultsIn = (matches: Match[]): number => sum(matches.flatMap((match) => match.faults))

  const [short, long] = [await games(100_000), await games(1_000_000)]
  yield { name: 'peak memory over 100,000 games', value: short.mb, unit: 'MB' }
  yield { name: 'peak memory over 1,000,000 games', value: long.mb, unit: 'MB', atMost: short.mb * 1.25 }
  const [few, many] = [await restarts(5), await restarts(11)]
  yield { name: `peak memory over ${faultsIn(few.result.matches)} restarts`, value: few.mb, unit: 'MB' }
  const name = `peak memory over ${faultsIn(many.result.matches)} restarts`
  yield { name, value: many.mb, unit: 'MB', atMost: few.mb * 1.25 }
}

export const measure: Suite = () =>
  withBots(BOTS, async function* (folder) {
    const run = runnerIn(folder)
    yield* speed(run)
    yield* memory(run)
  })
