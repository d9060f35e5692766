import { isSameDraft, type MachineDraft } from '../../shared/lab/draft'
import { DEFAULT_MACHINE } from '../../shared/slots/default-machine'
import type { CheckedMachine, Machine, MachineProblem } from '../../shared/slots/machine'
import type { Odds } from '../../shared/slots/odds'
import { call } from '../app/bridge'
import { t } from '../locales'
import { History } from './history.svelte'

export const TABS = ['odds', 'reels', 'bets', 'simulator', 'sessions'] as const
export type Tab = (typeof TABS)[number]

type Change = (draft: MachineDraft) => unknown

/** A machine with its odds, from the lowest bet up. */
interface Calculated {
  machine: Machine
  odds: Odds[]
}

/** The machine being edited, and its odds. It is kept while the player is on other screens. */
class Lab {
  opened = $state(false)
  tab = $state<Tab>('odds')
  draft = $state<MachineDraft>(structuredClone(DEFAULT_MACHINE))
  history = $state.raw(new History())
  /** Null while the draft has problems. */
  machine = $state.raw<Machine | null>(null)
  problems = $state.raw<MachineProblem[]>([])
  /** The last valid machine whose odds are known. */
  calculated = $state.raw<Calculated | null>(null)
  pinned = $state.raw<Machine>()
  cores = $state(1)
  /** In hundredths. If the machine has no such bet, its highest is used. */
  bet = $state(500)
  /** The call that started practice, while the Lab shows the practice reels in place of the editor. */
  practice = $state.raw<Promise<unknown> | null>(null)

  readonly odds = $derived(
    this.calculated?.odds.find(({ bet }) => bet === this.bet) ?? this.calculated?.odds.at(-1),
  )
  /** What fields and figures are compared against. */
  readonly baseline = $derived(this.pinned ?? DEFAULT_MACHINE)
  readonly edited = $derived(!isSameDraft(this.draft, DEFAULT_MACHINE))
  /** Whether the odds on screen are those of the current draft. */
  readonly oddsAreCurrent = $derived(this.calculated?.machine === this.machine)

  private calculatedBaseline = $state.raw<Calculated | null>(null)
  private calculating = false

  async open(): Promise<void> {
    if (this.opened) return
    const { draft, checked, pinned, cores } = await call('lab:open')
    this.draft = draft
    this.history = new History()
    this.pinned = pinned
    this.cores = cores
    this.opened = true
    this.applyCheck(checked)
  }

  /** The baseline's odds at the same bet, if it has that bet. */
  baselineOdds({ bet }: Odds): Odds | undefined {
    if (this.calculatedBaseline?.machine !== this.baseline) return
    return this.calculatedBaseline.odds.find((odds) => odds.bet === bet)
  }

  /** Says that the baseline has this value. */
  baselineText(value: string): string {
    return this.pinned ? t.lab.pinnedValue(value) : t.lab.shipped(value)
  }

  problemAt(path: string): MachineProblem | undefined {
    return this.problems.find((problem) => problem.path === path)
  }

  /** A change that is undone as a step of its own. */
  edit(change: Change): Promise<void> {
    this.record(change, false)
    return this.save()
  }

  /** A keystroke, which is undone together with the others in its field. */
  type(change: Change): Promise<void> {
    this.record(change, true)
    return this.save()
  }

  async replace(machine: Machine): Promise<void> {
    this.record(() => (this.draft = structuredClone(machine)), false)
    this.applyCheck(await call('lab:replace', { machine }))
  }

  async restorePinned(): Promise<void> {
    const { pinned } = this
    if (pinned) await this.edit(() => (this.draft = structuredClone(pinned)))
  }

  async step(direction: 'undo' | 'redo'): Promise<void> {
    const draft = this.history[direction]($state.snapshot(this.draft))
    if (!draft) return
    this.draft = structuredClone(draft)
    await this.save()
  }

  /** With no machine, goes back to comparing against the default. */
  async pin(machine?: Machine): Promise<void> {
    this.pinned = machine
    await Promise.all([call('lab:pin', { machine }), this.calculate()])
  }

  /** Starts at the chosen bet with a new wallet, which lasts until the player goes back to the editor. */
  startPractice(): void {
    const { machine, odds } = this
    if (machine) this.practice = call('slots:practise', { machine, bet: odds?.bet ?? this.bet })
  }

  private record(change: Change, typed: boolean): void {
    const before = $state.snapshot(this.draft)
    change(this.draft)
    this.history.record(before, $state.snapshot(this.draft), typed)
  }

  private async save(): Promise<void> {
    this.applyCheck(await call('lab:edit', { draft: $state.snapshot(this.draft) }))
  }

  private applyCheck(checked: CheckedMachine): void {
    this.machine = checked.ok ? checked.machine : null
    this.problems = checked.ok ? [] : checked.problems
    void this.calculate()
  }

  /** Requests the odds of one machine at a time, always the latest, and drops a result if it was edited meanwhile. */
  private async calculate(): Promise<void> {
    if (this.calculating) return
    this.calculating = true
    try {
      for (;;) {
        const { machine, baseline } = this
        if (machine && !this.oddsAreCurrent) {
          const calculated = await this.withOdds(machine)
          if (machine === this.machine) this.calculated = calculated
        } else if (this.calculatedBaseline?.machine !== baseline) {
          this.calculatedBaseline = await this.withOdds(baseline)
        } else return
      }
    } finally {
      this.calculating = false
    }
  }

  private async withOdds(machine: Machine): Promise<Calculated> {
    const known = [this.calculated, this.calculatedBaseline].find(
      (other) => other && isSameDraft(other.machine, machine),
    )
    return {
      machine,
      odds: known?.odds ?? (await call('lab:odds', { machine })).sort((a, b) => a.bet - b.bet),
    }
  }
}

export const lab = new Lab()
