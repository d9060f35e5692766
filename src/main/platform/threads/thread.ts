import { parentPort, type Worker } from 'node:worker_threads'

/** The functions that a worker offers. Each takes one input, and may report progress while it works. */
export type Tasks = Record<string, (input: never, report: never) => unknown>

type Input<Task> = Task extends (input: infer I, report: never) => unknown ? I : never
type Progress<Task> = Task extends (input: never, report: (progress: infer P) => void) => unknown ? P : never
type Output<Task> = Task extends (...args: never[]) => infer O ? Awaited<O> : never

interface Request {
  id: number
  task: string
  input: unknown
}

interface Reply {
  id: number
  kind: 'progress' | 'done' | 'failed'
  value: unknown
}

type Pending = Record<Reply['kind'], (value: never) => void>

/** The worker's side. A worker entry is `serve(tasks)` and nothing else. */
export function serve(tasks: Tasks): void {
  parentPort?.on('message', async ({ id, task, input }: Request) => {
    const reply = (kind: Reply['kind'], value: unknown): void => parentPort?.postMessage({ id, kind, value })
    const report = (progress: unknown): void => reply('progress', progress)
    try {
      reply('done', await tasks[task](input as never, report as never))
    } catch (error) {
      reply('failed', error)
    }
  })
}

/** The caller's side. The worker starts with the first call, and again with the first after a crash. */
export class Thread<T extends Tasks> {
  private worker: Worker | null = null
  private readonly pending = new Map<number, Pending>()
  private lastId = 0

  constructor(private readonly spawn: () => Worker) {}

  call<Name extends keyof T & string>(
    task: Name,
    input: Input<T[Name]>,
    progress: (progress: Progress<T[Name]>) => void = () => {},
  ): Promise<Output<T[Name]>> {
    return new Promise((done, failed) => {
      const id = ++this.lastId
      this.worker ??= this.start()
      this.worker.postMessage({ id, task, input } satisfies Request)
      this.pending.set(id, { progress, done, failed })
    })
  }

  /** Ends the worker, whatever it is doing. Calls under way fail with `reason`. */
  stop(reason: unknown = new Error('The worker was stopped')): void {
    void this.worker?.terminate()
    this.worker = null
    for (const call of this.pending.values()) call.failed(reason as never)
    this.pending.clear()
  }

  private start(): Worker {
    const worker = this.spawn()
    const crashed = (reason: unknown): void => {
      if (this.worker === worker) this.stop(reason)
    }
    worker.on('error', crashed)
    worker.on('exit', (code) => crashed(new Error(`A worker ended with code ${code}`)))
    worker.on('message', ({ id, kind, value }: Reply) => {
      this.pending.get(id)?.[kind](value as never)
      if (kind !== 'progress') this.pending.delete(id)
    })
    return worker
  }
}
