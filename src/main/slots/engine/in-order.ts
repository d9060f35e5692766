/** Passes results on in the order of their indexes, in whatever order they come. */
export class InOrder<Result> {
  /** The index that is passed on next. */
  next = 0
  private readonly pending = new Map<number, Result>()

  constructor(private readonly take: (result: Result) => void) {}

  add(index: number, result: Result): void {
    this.pending.set(index, result)
    for (let ready; (ready = this.pending.get(this.next)); this.next++) {
      this.pending.delete(this.next)
      this.take(ready)
    }
  }
}
