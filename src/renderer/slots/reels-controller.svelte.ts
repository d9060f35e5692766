import type { PaidSpin, ReelsView, WalletPosition, WalletView } from '../../shared/slots/calls'
import type { Odds } from '../../shared/slots/odds'
import type { SpinDetails } from '../../shared/slots/spin'
import { call } from '../app/bridge'
import { announce } from '../app/messages.svelte'
import { t } from '../locales'
import { runAnimation, wait } from '../ui/motion.svelte'
import { ReelsScene } from './scene.svelte'
import { SpinAnimator } from './spin-animator'

/** One fewer than a wallet keeps, so that the list does not shrink while the latest spin is hidden. */
const SPINS_LISTED = 7

type Draw = (stake: WalletPosition & { bet: number }) => Promise<PaidSpin>

export interface AutoplayPlan {
  spins: number
  /** In hundredths: the most by which the balance may fall below where it began. */
  lossLimit: number
  stopOnFeature: boolean
}

/** The state of the reels' screen. The main process pays each spin first, and this hides the win until it is shown. */
export class ReelsController {
  readonly scene = new ReelsScene()
  wallet: WalletView
  odds: Odds
  busy = $state(false)
  /** The spins that autoplay has yet to start, or null while it is off. */
  autoSpins = $state<number | null>(null)
  /** The latest spin, until it has been shown. */
  private unshownSpin = $state.raw<SpinDetails | null>(null)
  /** How autoplay ended, until the next spin or refill. */
  private summary = $state('')
  private readonly animator = new SpinAnimator(this.scene, () => this.autoSpins === null)
  private spinCount = 0
  private closed = false

  constructor(readonly view: ReelsView) {
    const { wallet, odds, last } = view
    this.wallet = $state.raw(wallet)
    this.odds = $state.raw(odds.find(({ bet }) => bet === wallet.bet) ?? odds[0])
    if (last && wallet.unseen) void this.whileBusy(() => this.reveal(last, t.slots.resumed))
    else {
      if (last) this.animator.showResult(last)
      this.scene.caption = t.slots.welcome
    }
  }

  get balance(): number {
    return this.wallet.balance - (this.unshownSpin?.win ?? 0)
  }

  /** The spins that have been shown, latest first. */
  get recent(): WalletView['recent'] {
    return this.wallet.recent.slice(this.unshownSpin ? 1 : 0).slice(0, SPINS_LISTED)
  }

  get betIndex(): number {
    return this.view.odds.indexOf(this.odds)
  }

  get canSpin(): boolean {
    return !this.busy && this.odds.bet <= this.wallet.balance
  }

  /** The one line that says what is happening, or what to do. */
  get caption(): string {
    if (this.busy || this.canSpin) return this.summary || this.scene.caption
    const { empty, betTooHigh, afterAutoplay } = t.slots
    if (this.summary) return `${this.summary}. ${afterAutoplay[this.wallet.empty ? 'refill' : 'lowerBet']}`
    return this.wallet.empty ? empty : betTooHigh
  }

  stepBet(step: 1 | -1): void {
    const odds: Odds | undefined = this.view.odds[this.betIndex + step]
    if (this.busy || !odds) return
    this.odds = odds
    void call('slots:bet', { ...this.position, bet: odds.bet })
  }

  /** What Space and the large button do. It need not skip an animation, since any key or click does that. */
  press(): void {
    if (this.autoSpins !== null) this.stopAutoplay()
    else if (this.scene.waitingTo) this.animator.feature.proceed()
    else void this.whileBusy(() => (this.wallet.empty ? this.refill() : this.spin()))
  }

  /** Shows a spin that comes from another call than the usual one. */
  playFrom(draw: Draw): void {
    void this.whileBusy(() => this.spin(draw))
  }

  autoplay(plan: AutoplayPlan): void {
    void this.whileBusy(async () => {
      const start = this.wallet.balance
      const before = this.spinCount
      const reason = await this.spinUntil(plan, start - plan.lossLimit)
      const result = t.slots.autoplayResult(this.wallet.balance - start, this.spinCount - before)
      this.summary = `${t.slots.autoplayEnds[reason]}: ${result}`
    })
  }

  /** The spin under way is still shown to its end. */
  stopAutoplay(): void {
    this.autoSpins = null
  }

  /** For when a dialog covers the reels: autoplay stops, and Hold & Win waits before its next respin. */
  interrupt(): void {
    this.stopAutoplay()
    this.animator.feature.interrupt()
  }

  /** Stops autoplay. A spin that is cut short stays unseen, and so is shown again on the next visit. */
  close(): void {
    this.closed = true
    this.stopAutoplay()
    this.animator.close()
  }

  private get position(): WalletPosition {
    return { walletKind: this.wallet.walletKind, stamp: this.wallet.stamp }
  }

  private async whileBusy(action: () => Promise<unknown>): Promise<void> {
    if (this.busy) return
    this.busy = true
    this.summary = ''
    try {
      await action()
    } finally {
      this.busy = false
      this.autoSpins = null
    }
    if (!this.closed) announce(this.summary || this.scene.caption)
  }

  private async spinUntil(plan: AutoplayPlan, floor: number): Promise<keyof typeof t.slots.autoplayEnds> {
    this.autoSpins = plan.spins
    while (this.autoSpins) {
      if (this.wallet.balance < this.odds.bet) return 'balance'
      if (this.wallet.balance - this.odds.bet < floor) return 'limit'
      this.autoSpins--
      const { holdAndWin, win } = await this.spin()
      if (holdAndWin && plan.stopOnFeature) return 'feature'
      if (this.autoSpins) await runAnimation(() => wait(win > 0 ? 600 : 250))
    }
    return this.autoSpins === null ? 'stopped' : 'done'
  }

  private async spin(draw: Draw = (stake) => call('slots:spin', stake)): Promise<SpinDetails> {
    const { spin, wallet } = await draw({ ...this.position, bet: this.odds.bet })
    this.wallet = wallet
    this.spinCount++
    await this.reveal(spin)
    return spin
  }

  private async reveal(spin: SpinDetails, caption?: string): Promise<void> {
    this.unshownSpin = spin
    await this.animator.play(spin, caption)
    this.unshownSpin = null
    if (!this.closed) await call('slots:seen', this.position)
  }

  private async refill(): Promise<void> {
    this.wallet = await call('slots:refill', this.position)
    this.scene.caption = t.slots.refilled(this.wallet.refills)
  }
}
