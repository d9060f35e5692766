import { Refusal } from '../../shared/platform/refusal'
import type { PaidSpin, ReelsView, WalletPosition, WalletView } from '../../shared/slots/calls'
import { jumpChance, RAREST_JUMP, type JumpTarget } from '../../shared/slots/jump'
import type { Machine } from '../../shared/slots/machine'
import type { Odds } from '../../shared/slots/odds'
import type { SpinRecord } from '../../shared/slots/spin'
import { freshSeed, Random } from '../platform/random'
import type { Jump } from './engine/jump'
import { recordSpin } from './engine/record'
import { Slot } from './engine/slot'
import { spinDetails } from './engine/spin-details'
import { refilled, withSpin } from './wallet'
import type { WalletStore } from './wallet-store'

/** A machine and the wallet that plays it. Every request is checked, applied and saved before it is answered. */
export class SlotSession {
  private readonly odds: Odds[]
  private slot?: Slot

  constructor(
    readonly machine: Machine,
    odds: readonly Odds[],
    private readonly store: WalletStore,
    private readonly random = new Random(freshSeed()),
  ) {
    this.odds = odds.toSorted((a, b) => a.bet - b.bet)
  }

  open(): ReelsView {
    const latest = this.store.wallet().recent.at(0)
    const last = latest ? spinDetails(latest.record) : null
    return { machine: this.machine, odds: this.odds, wallet: this.view(), last }
  }

  chooseBet(at: WalletPosition, bet: number): void {
    this.check(at)
    this.store.save({ ...this.store.wallet(), bet: this.oddsAt(bet).bet })
  }

  spin(at: WalletPosition, bet: number): PaidSpin {
    this.checkStake(at, bet)
    if (this.slot?.bet !== bet) this.slot = new Slot(this.machine, bet)
    return this.pay(recordSpin(this.slot, this.random))
  }

  /** Plays the next spin that reaches the target. The spins before it are neither staked nor paid. */
  async jump(
    at: WalletPosition,
    bet: number,
    target: JumpTarget,
    find: () => Promise<Jump>,
  ): Promise<PaidSpin & { skipped: number }> {
    this.checkStake(at, bet)
    if (this.store.kind !== 'practice' || jumpChance(this.oddsAt(bet), target) < RAREST_JUMP) {
      throw new Refusal('illegal')
    }
    const { record, skipped } = await find()
    this.check(at)
    return { ...this.pay(record), skipped }
  }

  seen(at: WalletPosition): void {
    if (this.check(at).unseen) this.store.save({ ...this.store.wallet(), unseen: false })
  }

  refill(at: WalletPosition): WalletView {
    if (!this.check(at).empty) throw new Refusal('illegal')
    this.store.save(refilled(this.store.wallet()))
    return this.view()
  }

  private checkStake(at: WalletPosition, bet: number): void {
    const { balance } = this.check(at)
    if (this.oddsAt(bet).bet > balance) throw new Refusal('bet-too-high')
  }

  /** One write holds the stake, the outcome, the win and the statistics, so a crash saves all of them or none. */
  private pay(record: SpinRecord): PaidSpin {
    this.store.save(withSpin(this.store.wallet(), record, this.oddsAt(record.bet), Date.now()))
    return { spin: spinDetails(record), wallet: this.view() }
  }

  private oddsAt(bet: number): Odds {
    const odds = this.odds.find((listed) => listed.bet === bet)
    if (!odds) throw new Refusal('illegal')
    return odds
  }

  private check({ stamp }: WalletPosition): WalletView {
    const view = this.view()
    if (view.stamp !== stamp) throw new Refusal('stale')
    return view
  }

  private view(): WalletView {
    const { balance, bet, recent, unseen, spins, refills } = this.store.wallet()
    const lowest = this.odds[0].bet
    return {
      walletKind: this.store.kind,
      stamp: `${this.store.owner()}:${spins}:${refills.count}`,
      balance,
      bet: this.odds.findLast((listed) => listed.bet <= bet)?.bet ?? lowest,
      recent,
      unseen,
      empty: balance < lowest,
      refills: refills.count,
    }
  }
}
