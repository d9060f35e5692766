import { blackjackBots } from '../../src/main/blackjack/engine/bots'
import { advise, review } from '../../src/main/blackjack/engine/coach'
import { blackjack } from '../../src/main/blackjack/engine/rules'
import { Random } from '../../src/main/platform/random'
import { readResource } from '../../src/main/resources'
import type { Bot, BotSpec } from '../../src/main/table/engine/bot'
import type { BlackjackMove, BlackjackView } from '../../src/shared/blackjack/types'
import type { Transcript } from '../../src/shared/table/results'
import { bySeat, type Pair } from '../../src/shared/table/seats'
import { percentile, timed, type Suite } from '../figure'

const ROUNDS = 1_000_000
const SAMPLES = 1000

/** Two aces against a third leave the most hands to evaluate. */
const LARGEST_DEAL = [0, 13, 26, 1]

function createBots(spec: BotSpec<'blackjack'>): Pair<Bot<'blackjack'>> {
  return bySeat((seat) => spec.create({ seat, random: new Random('bench', seat), readResource }))
}

/** Plays a round, and adds seat 0's views to `views`, if given. */
function play(
  bots: Pair<Bot<'blackjack'>>,
  random: Random,
  views?: BlackjackView[],
): Transcript<'blackjack'> {
  const deal = blackjack.deal(random)
  const first = random.below(2) === 0 ? 0 : 1
  const moves: BlackjackMove[] = []
  for (let state = blackjack.start(deal, first); state.turn !== null;) {
    const view = blackjack.view(state, state.turn)
    if (state.turn === 0) views?.push(view)
    const move = bots[state.turn].move(view)
    moves.push(move)
    state = blackjack.apply(state, move)
  }
  return { deal, first, moves }
}

async function timesOf<T>(items: readonly T[], work: (item: T) => unknown): Promise<number[]> {
  const times = []
  for (const item of items) times.push(await timed(() => work(item)))
  return times
}

export const measure: Suite = async function* () {
  const largest = blackjack.view(blackjack.start(LARGEST_DEAL, 0), 0)
  const ask = (view: BlackjackView): unknown => advise(view, 0, readResource)
  const coach = { unit: 'ms', atMost: 50 }
  yield {
    name: 'Coach, first answer, largest case, with loading',
    value: await timed(() => ask(largest)),
    ...coach,
  }
  const repeats = await timesOf(new Array<BlackjackView>(100).fill(largest), ask)
  yield { name: 'Coach, largest case, median', value: percentile(repeats, 0.5), ...coach }

  const random = new Random('bench')
  const views: BlackjackView[] = []
  const experts = createBots(blackjackBots[blackjackBots.length - 1])
  const rounds = Array.from({ length: SAMPLES }, () => play(experts, random, views))
  yield { name: 'Coach, random deals, p99', value: percentile(await timesOf(views, ask), 0.99), ...coach }
  const reviews = await timesOf(rounds, (round) => review(round, 0, readResource))
  yield { name: 'Review of a round, p99', value: percentile(reviews, 0.99), ...coach }

  for (const spec of blackjackBots) {
    const bots = createBots(spec)
    const level = spec.id
    const deciding = await timed(() => {
      for (let move = 0; move < ROUNDS; move++) bots[0].move(views[move % views.length])
    })
    yield { name: `${level}, one decision, mean`, value: (1000 * deciding) / ROUNDS, unit: 'µs', atMost: 10 }
    const playing = await timed(() => {
      for (let round = 0; round < ROUNDS; round++) play(bots, random)
    })
    yield {
      name: `${level} against itself`,
      value: (1000 * ROUNDS) / playing,
      unit: 'rounds/s',
      atLeast: 500_000,
    }
  }
}
