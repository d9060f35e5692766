import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { Random } from '../../src/main/platform/random'
import { exactOdds } from '../../src/main/slots/engine/odds'
import { SlotSession } from '../../src/main/slots/session'
import { practiceWalletStore } from '../../src/main/slots/wallet-store'
import { ReelsController } from '../../src/renderer/slots/reels-controller.svelte'
import { animationSpeed, skip } from '../../src/renderer/ui/motion.svelte'
import { machineWith } from '../unit/slots/machines'
import { leftWith } from '../unit/slots/spins'
import { answerCalls } from './fake-main'

// Each machine gives the same win on every spin, so that no test depends on what is drawn.
const bets = [0.5, 1, 2].map((bet) => ({ bet, chestChance: 0 }))
/** Three lines pay 5.2 bets. */
const WINS = machineWith({ bets })
const LOSES = machineWith({ bets, outer: { MINI: 1 }, middle: { MINI: 1 } })
/** Hold & Win starts, and pays 18 credits. */
const STARTS_FEATURE = machineWith({ bets, outer: { BONUS: 1 }, middle: { RA: 1 } })

const PLAN = { spins: 3, lossLimit: Infinity, stopOnFeature: false }

const pass = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds)
const finish = () => vi.runAllTimersAsync()

beforeEach(() => void vi.useFakeTimers())
afterEach(async () => {
  await finish()
  vi.useRealTimers()
  animationSpeed.current = 'normal'
})

/** The page's controller on a real session, at a bet of 1.00. `reopen` is a later visit to the screen. */
function open(machine, balance = 100_000) {
  const store = practiceWalletStore()
  store.save(leftWith(store.wallet(), balance))
  const session = new SlotSession(machine, exactOdds(machine), store, new Random(1))
  const sent = []
  const handlers = {
    'slots:bet': ({ bet, ...at }) => session.chooseBet(at, bet),
    'slots:spin': ({ bet, ...at }) => session.spin(at, bet),
    'slots:seen': (at) => session.seen(at),
    'slots:refill': (at) => session.refill(at),
  }
  for (const [name, handler] of Object.entries(handlers)) {
    answerCalls({ [name]: (input) => sent.push(name) && handler(input) })
  }
  const reopen = () => new ReelsController(structuredClone(session.open()))
  return { controller: reopen(), reopen, sent, saved: store.wallet }
}

describe('a spin', () => {
  test('is paid at once, and its win is held back until it has been shown', async () => {
    const { controller, saved } = open(WINS)
    controller.press()
    await pass(0)
    expect(saved()).toMatchObject({ balance: 100_420, unseen: true })
    expect(controller.scene.win).toBe(0)

    const whileShown = new Set()
    for (; controller.busy; await pass(10))
      whileShown.add(`${controller.balance} ${controller.recent.length}`)
    expect([...whileShown]).toEqual(['99900 0'])
    expect([controller.balance, controller.recent.length, controller.scene.win]).toEqual([100_420, 1, 520])
    expect(controller.scene.caption).toBe('You win 5.20')
    expect(saved().unseen).toBe(false)
  })

  test('is not started by a press or by autoplay while another is under way', async () => {
    const { controller, sent } = open(WINS)
    controller.press()
    controller.press()
    await pass(500)
    controller.press()
    controller.autoplay({ spins: 10, lossLimit: Infinity, stopOnFeature: false })
    await finish()
    expect(sent).toEqual(['slots:spin', 'slots:seen'])
  })

  test('that is cut short is shown again on the next visit, and paid once', async () => {
    const { controller, reopen, saved, sent } = open(WINS)
    controller.press()
    await pass(100)
    controller.close()
    await finish()
    expect(saved().unseen).toBe(true)

    const next = reopen()
    await pass(100)
    expect([next.busy, next.balance, next.recent]).toEqual([true, 99_900, []])
    expect(next.scene.caption).toBe('Your last spin was cut short. Here it is again')
    await finish()
    expect(next.balance).toBe(100_420)
    expect(sent).toEqual(['slots:spin', 'slots:seen'])
  })

  test('that was shown to its end stays on the reels, and is not shown again', async () => {
    const { controller, reopen } = open(WINS)
    controller.press()
    await finish()
    const next = reopen()
    expect([next.busy, next.balance, next.scene.grid]).toEqual([false, 100_420, controller.scene.grid])
  })
})

describe('Hold & Win', () => {
  async function atTheDoors() {
    const opened = open(STARTS_FEATURE)
    opened.controller.press()
    await finish()
    return opened
  }

  test.each(['normal', 'instant'])('waits at its doors for a press, at %s speed', async (speed) => {
    animationSpeed.current = speed
    const { controller, saved } = await atTheDoors()
    expect(controller.scene).toMatchObject({ entrance: 'shut', waitingTo: 'begin', win: 0 })
    expect([controller.balance, saved().unseen]).toEqual([99_900, true])
    controller.press()
    await finish()
    expect([controller.busy, controller.balance, saved().spins]).toEqual([false, 101_700, 1])
  })

  test('is skipped a part at a time, and no skip opens the doors', async () => {
    const { controller } = open(STARTS_FEATURE)
    const captions = []
    controller.press()
    await pass(10)
    while (controller.busy) {
      skip()
      controller.press()
      await pass(50)
      captions.push(controller.caption)
    }
    expect(captions).toEqual([
      'Ra and two coins start Hold & Win',
      'Hold & Win is yours. Press Space to begin',
      'Ra holds his place',
      'A respin, with 2 more to come',
      'A respin, with 1 more to come',
      'The last respin',
      'Hold & Win is over',
      'You win 18.00',
    ])
  })

  test('waits before its next respin once a dialog has opened', async () => {
    const { controller } = await atTheDoors()
    controller.press()
    await pass(100)
    controller.interrupt()
    await finish()
    expect(controller.scene).toMatchObject({ waitingTo: 'resume', feature: { respinsLeft: 3 } })
    controller.press()
    await finish()
    expect(controller.caption).toBe('You win 18.00')
  })

  test('waits if autoplay is stopped on the way to it', async () => {
    const { controller } = open(STARTS_FEATURE)
    controller.autoplay(PLAN)
    await pass(100)
    controller.stopAutoplay()
    await finish()
    expect(controller.scene.waitingTo).toBe('begin')
    controller.press()
    await finish()
    expect(controller.caption).toBe('Autoplay stopped: +17.00 in 1 spin')
  })

  test('that is left at its doors waits there again on the next visit', async () => {
    const { controller, reopen, sent } = await atTheDoors()
    controller.close()
    await finish()
    expect([controller.busy, sent]).toEqual([false, ['slots:spin']])
    const next = reopen()
    await finish()
    expect([next.scene.waitingTo, next.balance]).toEqual(['begin', 99_900])
  })
})

describe('autoplay', () => {
  test.each([
    ['after its count', LOSES, 1000, {}, 3, 'Autoplay is over: −3.00 in 3 spins'],
    [
      'after its count, through Hold & Win',
      STARTS_FEATURE,
      1000,
      {},
      3,
      'Autoplay is over: +51.00 in 3 spins',
    ],
    [
      'after Hold & Win, if asked to',
      STARTS_FEATURE,
      1000,
      { stopOnFeature: true },
      1,
      'Autoplay stopped after Hold & Win: +17.00 in 1 spin',
    ],
    [
      'exactly at the loss limit',
      LOSES,
      1000,
      { lossLimit: 200 },
      2,
      'Autoplay stopped at the loss limit: −2.00 in 2 spins',
    ],
    [
      'before a spin that could pass the loss limit',
      LOSES,
      1000,
      { lossLimit: 199 },
      1,
      'Autoplay stopped at the loss limit: −1.00 in 1 spin',
    ],
    [
      'when the balance is below the bet',
      LOSES,
      250,
      {},
      2,
      'Autoplay ran out of credits: −2.00 in 2 spins. Lower the bet to play on',
    ],
    [
      'when the wallet is empty',
      LOSES,
      200,
      {},
      2,
      'Autoplay ran out of credits: −2.00 in 2 spins. Refill to play on',
    ],
  ])('ends %s', async (_, machine, balance, plan, spins, caption) => {
    const { controller, saved } = open(machine, balance)
    controller.autoplay({ ...PLAN, ...plan })
    await finish()
    expect([saved().spins, controller.caption]).toEqual([spins, caption])
    expect([controller.busy, controller.autoSpins]).toEqual([false, null])
  })

  test.each(['press', 'stopAutoplay'])(
    'ends on %s(), once the spin under way has been shown',
    async (stop) => {
      const { controller, saved } = open(WINS)
      controller.autoplay(PLAN)
      await pass(100)
      expect(controller.autoSpins).toBe(2)
      controller[stop]()
      await pass(100)
      expect([controller.busy, controller.autoSpins]).toEqual([true, null])
      await finish()
      expect(saved()).toMatchObject({ spins: 1, unseen: false })
      expect(controller.caption).toBe('Autoplay stopped: +4.20 in 1 spin')
    },
  )

  test('ends with no further spin if it is stopped between two', async () => {
    const { controller, saved, sent } = open(WINS)
    controller.autoplay(PLAN)
    while (!sent.includes('slots:seen')) await vi.advanceTimersToNextTimerAsync()
    controller.stopAutoplay()
    await finish()
    expect(saved().spins).toBe(1)
  })

  test('ends when the screen is left, and is off on the next visit', async () => {
    const { controller, reopen, saved } = open(WINS)
    controller.autoplay(PLAN)
    await pass(100)
    controller.close()
    await finish()
    expect(reopen().autoSpins).toBeNull()
    await finish()
    expect(saved().spins).toBe(1)
  })
})

describe('the bet', () => {
  test('steps through the listed bets, is saved, and is staked by the next spin', async () => {
    const { controller, reopen, saved, sent } = open(LOSES)
    const stepped = [-1, -1, 1, 1, 1].map((step) => (controller.stepBet(step), controller.odds.bet))
    await finish()
    expect(stepped).toEqual([50, 50, 100, 200, 200])
    expect(sent).toEqual(Array(3).fill('slots:bet'))
    expect(reopen().odds.bet).toBe(200)
    controller.press()
    await finish()
    expect(saved().staked).toBe(200)
  })

  test('does not change during a spin', async () => {
    const { controller, saved } = open(LOSES)
    controller.press()
    await pass(100)
    controller.stepBet(1)
    await finish()
    expect([controller.odds.bet, saved().bet]).toEqual([100, 100])
  })

  test('cannot be spun above the balance, until it is lowered', () => {
    const { controller } = open(LOSES, 70)
    expect(controller.canSpin).toBe(false)
    controller.stepBet(-1)
    expect(controller.canSpin).toBe(true)
  })
})

test('a press refills an empty wallet without spinning, and the next one spins', async () => {
  const { controller, sent } = open(LOSES, 20)
  controller.press()
  controller.press()
  await finish()
  expect([controller.balance, controller.wallet.empty, sent]).toEqual([100_020, false, ['slots:refill']])
  expect(controller.scene.caption).toBe('The wallet is refilled. Refills so far: 1')
  controller.press()
  await finish()
  expect(controller.balance).toBe(99_920)
})
