import { isSameDraft, type MachineDraft } from '../../shared/lab/draft'

const STEPS_KEPT = 200

/** The drafts that undo and redo lead to. */
export class History {
  private past = $state.raw<MachineDraft[]>([])
  private future = $state.raw<MachineDraft[]>([])
  /** Whether the latest step is a field that is still being typed in. */
  private typing = false

  get canUndo(): boolean {
    return this.past.length > 0
  }

  get canRedo(): boolean {
    return this.future.length > 0
  }

  /** All the keystrokes in one field make one step, and no step if they end where they began. */
  record(before: MachineDraft, after: MachineDraft, typed: boolean): void {
    if (isSameDraft(before, after)) return
    const steps = typed && this.typing ? this.past : [...this.past, before].slice(-STEPS_KEPT)
    const isBack = isSameDraft(steps.at(-1), after)
    this.past = isBack ? steps.slice(0, -1) : steps
    this.future = []
    this.typing = typed && !isBack
  }

  endTyping(): void {
    this.typing = false
  }

  undo(current: MachineDraft): MachineDraft | undefined {
    return this.move('past', 'future', current)
  }

  redo(current: MachineDraft): MachineDraft | undefined {
    return this.move('future', 'past', current)
  }

  private move(
    from: 'past' | 'future',
    to: 'past' | 'future',
    current: MachineDraft,
  ): MachineDraft | undefined {
    const draft = this[from].at(-1)
    if (!draft) return
    this[from] = this[from].slice(0, -1)
    this[to] = [...this[to], current]
    this.endTyping()
    return draft
  }
}
