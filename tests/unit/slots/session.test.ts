import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { Random } from '../../../src/main/platform/random'
import { DiskFile } from '../../../src/main/platform/storage/disk-file'
import { findSpin } from '../../../src/main/slots/engine/jump'
import { exactOdds } from '../../../src/main/slots/engine/odds'
import { Slot } from '../../../src/main/slots/engine/slot'
import { SlotSession } from '../../../src/main/slots/session'
import { playerWalletStore, practiceWalletStore } from '../../../src/main/slots/wallet-store'
import { recordOf, sum, sumBy } from '../../../src/shared/platform/collections'
import { DEFAULT_MACHINE } from '../../../src/shared/slots/default-machine'
import { PRIZES } from '../../../src/shared/slots/faces'
import { newWallet, wallet as walletSchema } from '../../../src/shared/slots/wallet-schema'
import { emptyTrend, means, withValue } from '../../../src/shared/stats/trend'
import { trend } from '../../../src/shared/stats/trend-schema'
import { openParlour } from '../table/open-tables'
import { machineWith } from './machines'
import { leftWith } from './spins'

const ODDS = exactOdds(DEFAULT_MACHINE)

function openSession(store, seed = 1) {
  const session = new SlotSession(DEFAULT_MACHINE, ODDS, store, new Random(seed))
  const at = () => session.open().wallet
  return { session, store, at, spin: (bet = 100) => session.spin(at(), bet) }
}

function openReels(folder?) {
  const parlour = openParlour({ folder })
  const onDisk = () => readFileSync(join(parlour.folder, 'profile.json'), 'utf8')
  return { ...parlour, ...openSession(playerWalletStore(parlour.profile)), onDisk }
}

test('a jump stakes and pays only the spin that it finds, in practice only, and not once it is stale', async () => {
  const found = findSpin(new Slot(DEFAULT_MACHINE, 100), 'feature', 1)
  const jump = ({ session, at }, find = async () => found) => session.jump(at(), 100, 'feature', find)
  await expect(jump(openReels())).rejects.toMatchObject({ code: 'illegal' })
  const practice = openSession(practiceWalletStore())
  expect((await jump(practice)).wallet.balance).toBe(99_900 + found.record.win)
  await expect(jump(practice, async () => (practice.spin(), found))).rejects.toMatchObject({ code: 'stale' })

  const never = new SlotSession(machineWith(), exactOdds(machineWith()), practiceWalletStore())
  await expect(jump({ session: never, at: () => never.open().wallet })).rejects.toMatchObject({
    code: 'illegal',
  })
})

describe('a spin', () => {
  test('is saved in one write, and comes back unseen until it has been shown', () => {
    const { spin, folder } = openReels()
    const write = vi.spyOn(DiskFile.prototype, 'write')
    const played = spin(500)
    expect(write).toHaveBeenCalledOnce()
    write.mockRestore()
    expect(played.wallet).toMatchObject({ balance: 99_500 + played.spin.win, bet: 500, unseen: true })

    const again = openReels(folder)
    expect(again.session.open()).toMatchObject({ last: played.spin, wallet: played.wallet })
    again.session.seen(again.at())
    expect(openReels(folder).at()).toEqual({ ...played.wallet, unseen: false })
  })

  test('that is repeated, at an unlisted bet, above the balance or meant for another player changes nothing', () => {
    const { session, store, at, spin, onDisk, profile, bob } = openReels()
    const first = at()
    profile.change((data) => (data.active = bob.id))
    expect(() => session.spin(first, 100)).toThrow('stale')
    const clicked = at()
    spin()
    store.save(leftWith(store.wallet(), 99))
    const before = onDisk()
    expect(() => session.spin(clicked, 30)).toThrow('stale')
    expect(() => session.seen(clicked)).toThrow('stale')
    expect(() => spin(40)).toThrow('illegal')
    expect(() => spin(100)).toThrow('bet-too-high')
    expect(onDisk()).toBe(before)
  })

  test('in practice leaves the profile alone', () => {
    const { onDisk } = openReels()
    const before = onDisk()
    expect(openSession(practiceWalletStore()).spin().wallet.recent).toHaveLength(1)
    expect(onDisk()).toBe(before)
    expect(openSession(practiceWalletStore()).at()).toMatchObject({ balance: 100_000, recent: [] })
  })
})

describe('a wallet', () => {
  test('is refilled only once it cannot pay the lowest bet', () => {
    const { session, store, at } = openSession(practiceWalletStore())
    store.save(leftWith(store.wallet(), 30))
    expect(() => session.refill(at())).toThrow('illegal')
    store.save(leftWith(store.wallet(), 29))
    const clicked = at()
    expect(session.refill(clicked)).toMatchObject({ balance: 100_029, refills: 1, empty: false })
    expect(() => session.refill(clicked)).toThrow('stale')
    expect(walletSchema.parse(store.wallet()).refills).toEqual({ count: 1, amount: 100_000 })
  })

  test('equals a recount of its spins', () => {
    const runs = fc.array(fc.constantFrom(...ODDS), { minLength: 1, maxLength: 4 })
    fc.assert(
      fc.property(fc.nat(), runs, (seed, runs) => {
        const { store, spin } = openSession(practiceWalletStore(), seed)
        const odds = runs.flatMap((listed) => Array(40).fill(listed))
        const spins = odds.map(({ bet }) => spin(bet).spin)
        const wins = spins.map(({ win }) => win)
        const prizes = spins.flatMap(({ holdAndWin }) => holdAndWin?.prizes ?? [])
        const wallet = walletSchema.parse(store.wallet())
        expect(wallet).toMatchObject({
          spins: spins.length,
          balance: 100_000 + sumBy(spins, ({ win, bet }) => win - bet),
          staked: sumBy(spins, ({ bet }) => bet),
          hits: wins.filter(Boolean).length,
          features: spins.filter(({ holdAndWin }) => holdAndWin).length,
          prizes: recordOf(PRIZES, (prize) => prizes.filter((hit) => hit === prize).length),
        })
        expect(wallet.expected / wallet.staked).toBeCloseTo(0.96, 4)
        expect(wallet.variance).toBeCloseTo(
          sumBy(odds, ({ sd, bet }) => sd * sd * bet * bet),
          0,
        )
        expect(wallet.recent.map(({ record }) => record.win)).toEqual(wins.slice(-8).reverse())
        expect(wallet.biggest.map(({ record }) => record.win)).toEqual(
          wins
            .filter(Boolean)
            .sort((a, b) => b - a)
            .slice(0, 5),
        )
      }),
      { seed: 1, numRuns: 20 },
    )
  })

  test('stays small however long it is played', () => {
    const { store, spin } = openSession(practiceWalletStore())
    for (let spins = 0; spins < 3000; spins++) spin(30)
    expect(JSON.stringify(store.wallet()).length).toBeLessThan(15_000)
  })

  test('does not load if its balance does not add up', () => {
    expect(walletSchema.safeParse({ ...newWallet(), balance: 100_001 }).success).toBe(false)
  })
})

test('a trend keeps the mean of every stretch of its values, in at most 128 points', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(1000), { maxLength: 700, size: 'max' }), (values) => {
      const points = means(trend.parse(values.reduce(withValue, emptyTrend())))
      expect(points.length).toBeGreaterThanOrEqual(Math.min(values.length, 65))
      expect(points.length).toBeLessThanOrEqual(128)
      expect(points.at(-1)?.x ?? 0).toBe(values.length)
      const stretches = points.map(({ x }, index) => values.slice(points[index - 1]?.x ?? 0, x))
      expect(points.map(({ y }) => y)).toEqual(stretches.map((part) => sum(part) / part.length))
    }),
    { seed: 1, numRuns: 40 },
  )
})
