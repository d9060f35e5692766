import { isSameDraft, type MachineDraft } from '../../shared/lab/draft'
import { DEFAULT_MACHINE } from '../../shared/slots/default-machine'
import type { CheckedMachine, Machine, MachineProblem } from '../../shared/slots/machine'
import type { Odds } from '../../shared/slots/odds'
import { call } from '../app/bridge'

export const TABS = ['odds', 'reels', 'bets', 'simulator'] as const
export type Tab = (typeof TABS)[number]

/** The machine being edited, and its odds. It is kept while the player is on other screens. */
class Lab {
  opened = $state(false)
  tab = $state<Tab>('odds')
  draft = $state<MachineDraft>(structuredClone(DEFAULT_MACHINE))
  /** Null while the draft has problems. */
  machine = $state.raw<Machine | null>(null)
  problems = $state.raw<MachineProblem[]>([])
  /** The last valid machine whose odds are known, with those odds from the lowest bet up. */
  calculated = $state.raw<{ machine: Machine; odds: Odds[] } | null>(null)
  shippedOdds = $state.raw<Odds[]>([])
  cores = $state(1)
  /** In hundredths. If the machine has no such bet, its highest is used. */
  bet = $state(500)
  /** The call that started practice, while the Lab shows the practice reels in place of the editor. */
  practice = $state.raw<Promise<unknown> | null>(null)

  readonly odds = $derived(
    this.calculated?.odds.find(({ bet }) => bet === this.bet) ?? this.calculated?.odds.at(-1),
  )
  readonly edited = $derived(!isSameDraft(this.draft, DEFAULT_MACHINE))
  /** Whether the odds on screen are those of the current draft. */
  readonly oddsAreCurrent = $derived(this.calculated?.machine === this.machine)

  private calculating = false

  async open(): Promise<void> {
    if (this.opened) return
    const { draft, checked, cores } = await call('lab:open')
    this.draft = draft
    this.cores = cores
    this.opened = true
    this.applyCheck(checked)
    this.shippedOdds = await call('lab:odds', { machine: DEFAULT_MACHINE })
  }

  /** The shipped machine's odds at the same bet, if it has that bet. */
  shipped({ bet }: Odds): Odds | undefined {
    return this.shippedOdds.find((odds) => odds.bet === bet)
  }

  problemAt(path: string): MachineProblem | undefined {
    return this.problems.find((problem) => problem.path === path)
  }

  async edit(change: (draft: MachineDraft) => unknown): Promise<void> {
    change(this.draft)
    this.applyCheck(await call('lab:edit', { draft: $state.snapshot(this.draft) }))
  }

  async replace(machine: Machine): Promise<void> {
    this.draft = structuredClone(machine)
    this.applyCheck(await call('lab:replace', { machine }))
  }

  /** Starts with a new wallet, which lasts until the player goes back to the editor. */
  startPractice(): void {
    if (this.machine) this.practice = call('slots:practise', { machine: this.machine })
  }

  private applyCheck(checked: CheckedMachine): void {
    this.machine = checked.ok ? checked.machine : null
    this.problems = checked.ok ? [] : checked.problems
    if (!this.calculating) void this.calculate()
  }

  /** Requests the odds of one machine at a time, always the latest, and drops a result if it was edited meanwhile. */
  private async calculate(): Promise<void> {
    this.calculating = true
    try {
      for (let machine; (machine = this.machine) && !this.oddsAreCurrent;) {
        const odds = await call('lab:odds', { machine })
        if (machine === this.machine) this.calculated = { machine, odds: odds.sort((a, b) => a.bet - b.bet) }
      }
    } finally {
      this.calculating = false
    }
  }
}

export const lab = new Lab()
