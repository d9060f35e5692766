import { same, type Draft } from '../../shared/lab/draft'
import { DEFAULT_MACHINE } from '../../shared/slots/default-machine'
import type { CheckedMachine, Machine, MachineProblem } from '../../shared/slots/machine'
import type { Odds } from '../../shared/slots/odds'
import { call } from '../app/bridge'

export const TABS = ['odds', 'reels', 'bets', 'simulator'] as const
export type Tab = (typeof TABS)[number]

/** The machine on the workbench and its odds. It outlives the screen. */
class Lab {
  opened = $state(false)
  tab = $state<Tab>('odds')
  draft = $state<Draft>(structuredClone(DEFAULT_MACHINE))
  /** Null while the draft has problems. */
  machine = $state.raw<Machine | null>(null)
  problems = $state.raw<MachineProblem[]>([])
  /** The last sound machine whose odds are known, with those odds from the lowest bet up. */
  studied = $state.raw<{ machine: Machine; odds: Odds[] } | null>(null)
  shippedOdds = $state.raw<Odds[]>([])
  cores = $state(1)
  /** In hundredths. If the machine has no such bet, its highest stands in. */
  bet = $state(500)

  readonly odds = $derived(
    this.studied?.odds.find(({ bet }) => bet === this.bet) ?? this.studied?.odds.at(-1),
  )
  readonly edited = $derived(!same(this.draft, DEFAULT_MACHINE))
  /** Whether the odds on show are those of the draft. */
  readonly settled = $derived(this.studied?.machine === this.machine)

  private calculating = false

  async open(): Promise<void> {
    if (this.opened) return
    const { draft, checked, cores } = await call('lab:open')
    this.draft = draft
    this.cores = cores
    this.opened = true
    this.take(checked)
    this.shippedOdds = await call('lab:odds', { machine: DEFAULT_MACHINE })
  }

  /** The shipped machine's odds at the same bet, if it has that bet. */
  shipped({ bet }: Odds): Odds | undefined {
    return this.shippedOdds.find((odds) => odds.bet === bet)
  }

  problemAt(path: string): MachineProblem | undefined {
    return this.problems.find((problem) => problem.path === path)
  }

  async edit(change: (draft: Draft) => unknown): Promise<void> {
    change(this.draft)
    this.take(await call('lab:edit', { draft: $state.snapshot(this.draft) }))
  }

  async replace(machine: Machine): Promise<void> {
    this.draft = structuredClone(machine)
    this.take(await call('lab:replace', { machine }))
  }

  private take(checked: CheckedMachine): void {
    this.machine = checked.ok ? checked.machine : null
    this.problems = checked.ok ? [] : checked.problems
    if (!this.calculating) void this.calculate()
  }

  /** Asks about one machine at a time, always the latest, and drops an answer that an edit has overtaken. */
  private async calculate(): Promise<void> {
    this.calculating = true
    try {
      for (let machine; (machine = this.machine) && !this.settled;) {
        const odds = await call('lab:odds', { machine })
        if (machine === this.machine) this.studied = { machine, odds: odds.sort((a, b) => a.bet - b.bet) }
      }
    } finally {
      this.calculating = false
    }
  }
}

export const lab = new Lab()
