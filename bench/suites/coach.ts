import { Random } from '../../src/main/platform/random'
import type { CallName } from '../../src/shared/contract'
import { DUEL_CARDS } from '../../src/shared/duel/types'
import type { TableView } from '../../src/shared/table/types'
import { App } from '../../tests/e2e/support/app'
import { switchCoachesOn } from '../../tests/e2e/support/coach'
import { startDisplay } from '../../tests/e2e/support/display'
import { button, playCards, seat, settled } from '../../tests/e2e/support/moves'
import { percentile, type Figure, type Suite } from '../figure'
import { Caller } from '../probes'

const GAMES_PLAYED = { duel: 30, blackjack: 150 }
const DUELS_ON_SCREEN = 10
const WORST_MS = 50
const FIRST_MS = 150
/** The wait after the window opens, since no player moves sooner. */
const START_DELAY_MS = 1500

/** A person who moves at random, with or without asking the coach, against Expert. */
async function play(caller: Caller, game: keyof typeof GAMES_PLAYED, coached: boolean): Promise<void> {
  const random = new Random(game)
  const { players } = await caller.call('app:state', undefined)
  // The window warms up only a coach that is on, so Expert's first answer includes starting its worker.
  if (coached) await caller.call('coach:warm', { game })
  let table: TableView = await caller.call('table:start', {
    game,
    setup: {
      seats: [
        { kind: 'person', id: players.active },
        { kind: 'bot', id: 'expert' },
      ],
      first: coached ? 0 : 1,
      length: null,
    },
  })
  for (let played = 0; played < GAMES_PLAYED[game];) {
    const at = { table: game, stamp: table.stamp }
    if (table.turn === null) {
      table = await caller.call('table:next', at)
      played++
    } else if (table.turn === 1) {
      table = (await caller.call('table:step', at)).table
    } else {
      if (coached) await caller.call('coach:advise', { game, ...at, seat: 0 })
      table = (await caller.call('table:move', { ...at, seat: 0, move: random.pick(table.legalMoves) })).table
    }
  }
}

/** Each call is timed in a new app, so that its first answer includes the loading. */
async function* answers(
  name: string,
  game: keyof typeof GAMES_PLAYED,
  call: CallName,
): AsyncIterable<Figure> {
  const app = new App()
  try {
    const page = await app.launch()
    await page.waitForTimeout(START_DELAY_MS)
    const caller = new Caller(page)
    await play(caller, game, call !== 'table:step')
    const [first, ...rest] = caller.times[call] ?? []
    for (const value of caller.times['coach:warm'] ?? []) {
      yield { name: `${name}: warming up, when it is switched on`, value, unit: 'ms' }
    }
    yield { name: `${name}: first answer`, value: first, unit: 'ms', atMost: FIRST_MS }
    yield { name: `${name}: median answer`, value: percentile(rest, 0.5), unit: 'ms' }
    yield { name: `${name}: worst of ${rest.length}`, value: Math.max(...rest), unit: 'ms', atMost: WORST_MS }
  } finally {
    await app.dispose()
  }
}

/** Runs in the page. It records each wait from the moment that a card can be played until the sentence is there. */
const WATCH_ADVICE = `{
  window.adviceWaits = []
  let since = null
  let isShown = false
  new MutationObserver(() => {
    if (!document.querySelector('[data-testid=cards] button')) return void ([since, isShown] = [null, false])
    since ??= performance.now()
    if (isShown || !document.querySelector('[data-testid=why]')) return
    isShown = true
    adviceWaits.push(performance.now() - since)
  }).observe(document.body, { childList: true, subtree: true })
}`

async function* adviceOnScreen(): AsyncIterable<Figure> {
  const app = new App()
  try {
    const page = await app.launch()
    await switchCoachesOn(app)
    await seat(page, 1, 'Expert')
    await page.evaluate(WATCH_ADVICE)
    await button(page, 'Deal').click()
    const random = new Random('advice')
    for (let played = 0; played < DUELS_ON_SCREEN; played++) {
      let hand = Array.from({ length: DUEL_CARDS }, (_, card) => card)
      while (hand.length > 0) {
        const card = random.pick(hand)
        hand = hand.filter((held) => held !== card)
        await page.getByTestId('why').waitFor()
        await playCards(page, [card])
      }
      await button(page, /^Rematch/)
        .first()
        .click()
      await settled(page)
    }
    // Animations are off here, so no deal hides any of the first wait.
    const [first, ...rest] = (await page.evaluate('adviceWaits')) as number[]
    const name = 'Duel advice on screen'
    yield { name: `${name}: first, with no deal to wait for`, value: first, unit: 'ms', atMost: WORST_MS }
    yield { name: `${name}: median`, value: percentile(rest, 0.5), unit: 'ms' }
    yield { name: `${name}: worst of ${rest.length}`, value: Math.max(...rest), unit: 'ms', atMost: WORST_MS }
  } finally {
    await app.dispose()
  }
}

export const measure: Suite = async function* () {
  const stopDisplay = await startDisplay()
  try {
    yield* answers('Expert at the duel table', 'duel', 'table:step')
    yield* answers('Duel coach', 'duel', 'coach:advise')
    yield* adviceOnScreen()
    yield* answers('Blackjack coach', 'blackjack', 'coach:advise')
  } finally {
    stopDisplay()
  }
}
