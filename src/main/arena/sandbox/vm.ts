import { readFile } from 'node:fs/promises'
import { EvalFlags, QuickJS, type Snapshot } from 'quickjs-wasi'
import { SYSTEM_CLOCK, type Clock } from './clock'
import consoleSource from './guest/console.js?raw'
import harnessSource from './guest/harness.js?raw'
import warmUpSource from './guest/warm-up.js?raw'
import { HEAP_LIMIT_BYTES } from './heap'
import { enlargeStack } from './native'

const WARM_UP_CALLS = 120
/** WASI's id for the time of day. Any other clock is taken for the monotonic one. */
const REALTIME_CLOCK = 0

export interface QuickJsFiles {
  wasm: string
  /** By name. They add globals such as `structuredClone`. */
  extensions: Record<string, string>
}

interface VmOptions {
  /** To go on from, in place of a new instance. */
  snapshot?: Snapshot
  /** Called once in about 10,000 steps. True stops the running code. */
  shouldInterrupt(): boolean
  /** Is given the time that `Date` or `performance` is about to get, in milliseconds, and may replace it. */
  readTime(now: number): number
}

/** A QuickJS instance with its own memory. It is never disposed of: the garbage collector frees all of it. */
export interface Vm {
  quickJs: QuickJS
  /** Times the code that runs in it. */
  clock: Clock
  /** The guest files as bytecode, which loads ten times as fast as their source. */
  guest: Record<'console' | 'harness', Uint8Array>
}

export type VmFactory = (options: VmOptions) => Promise<Vm>

/**
 * V8 first runs QuickJS at a third of its speed, and optimises the hot parts on another thread. No bot should be
 * charged for that. The warm-up is a fixed amount of work, not of time, so it suffices on a slow or busy computer too.
 */
function warmUp(quickJs: QuickJS, clock: Clock): void {
  const work = quickJs.evalCode(warmUpSource, 'warm-up')
  for (let call = 0; call < WARM_UP_CALLS; call++) {
    quickJs.callFunction(work, quickJs.undefined)
    // These readings show the clock how large its ticks are.
    clock.cpu()
  }
  quickJs.evalCode('await null', 'warm-up', EvalFlags.TYPE_MODULE)
  quickJs.executePendingJobs()
}

export async function loadQuickJs(files: QuickJsFiles, clock = SYSTEM_CLOCK): Promise<VmFactory> {
  const compile = async (path: string): Promise<WebAssembly.Module> =>
    WebAssembly.compile(await readFile(path))
  const [wasm, extensions] = await Promise.all([
    compile(files.wasm),
    Promise.all(
      Object.entries(files.extensions).map(async ([name, path]) => ({ name, wasm: await compile(path) })),
    ),
  ])

  async function instantiate({ snapshot, shouldInterrupt, readTime }: VmOptions): Promise<QuickJS> {
    const options = {
      wasm,
      extensions,
      memoryLimit: HEAP_LIMIT_BYTES,
      interruptHandler: shouldInterrupt,
      wasi: (memory: WebAssembly.Memory) => ({
        clock_time_get(id: number, _precision: bigint, result: number): number {
          const milliseconds = readTime(id === REALTIME_CLOCK ? Date.now() : performance.now())
          new DataView(memory.buffer).setBigUint64(
            result,
            BigInt(Math.round(milliseconds * 1000)) * 1000n,
            true,
          )
          return 0
        },
      }),
    }
    const quickJs = await (snapshot ? QuickJS.restore(snapshot, options) : QuickJS.create(options))
    if (!snapshot) enlargeStack(quickJs)
    return quickJs
  }

  const first = await instantiate({ shouldInterrupt: () => false, readTime: (now) => now })
  const guest = {
    console: first.compile(consoleSource, 'console'),
    harness: first.compile(harnessSource, 'harness'),
  }
  warmUp(first, clock)
  return async (options) => ({ quickJs: await instantiate(options), clock, guest })
}
