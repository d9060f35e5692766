import { Refusal } from '../../../shared/platform/refusal'

/** The long jobs under way, one of each name, so that they can be cancelled by name. */
export class RunningJobs<Name> {
  private readonly running = new Map<Name, AbortController>()

  /** A job that is started again takes the place of the one before. */
  async run<Result>(name: Name, job: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    this.cancel(name)
    const controller = new AbortController()
    this.running.set(name, controller)
    try {
      return await job(controller.signal)
    } finally {
      if (this.running.get(name) === controller) this.running.delete(name)
    }
  }

  cancel(name: Name): void {
    this.running.get(name)?.abort(new Refusal('cancelled'))
  }

  cancelAll(): void {
    for (const name of this.running.keys()) this.cancel(name)
  }
}
