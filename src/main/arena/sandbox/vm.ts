import { readFile } from 'node:fs/promises'
import { EvalFlags, QuickJS, type Snapshot } from 'quickjs-wasi'
import { SYSTEM_CLOCK, type Clock } from './clock'
import warmUpSource from './guest/warm-up.js?raw'
import { HEAP_LIMIT_BYTES } from './heap'

/** Over 6,000 plain calls deep. */
const STACK_BYTES = 1.5 * 2 ** 20
/** For the C code that runs between two of QuickJS's checks of the stack. */
const STACK_MARGIN_BYTES = 2 ** 19
const WARM_UP_CALLS = 120
/** WASI's id for the time of day. Any other clock is taken for the monotonic one. */
const REALTIME_CLOCK = 0

export interface QuickJsFiles {
  wasm: string
  /** By name. They add globals such as `structuredClone`. */
  extensions: Record<string, string>
}

export interface VmOptions {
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
}

export type VmFactory = (options: VmOptions) => Promise<Vm>

/** What the WebAssembly module exports for native extensions, from QuickJS's C API. */
interface NativeApi {
  __stack_pointer: { value: number }
  malloc(bytes: number): number
  qjs_get_runtime_ptr(): number
  JS_UpdateStackTop(runtime: number): void
  JS_SetMaxStackSize(runtime: number, bytes: number): void
}

/**
 * The module's own stack allows only about 2,000 calls, so this moves it to a larger block. The library has no option
 * for that, which is why its version is pinned. A snapshot keeps the new stack.
 */
function enlargeStack(quickJs: QuickJS): void {
  const native = quickJs._getExports() as unknown as NativeApi
  const size = STACK_BYTES + STACK_MARGIN_BYTES
  const runtime = native.qjs_get_runtime_ptr()
  // The stack grows downward, and must be aligned to 16 bytes.
  native.__stack_pointer.value = (native.malloc(size) + size) & ~15
  native.JS_UpdateStackTop(runtime)
  native.JS_SetMaxStackSize(runtime, STACK_BYTES)
}

/**
 * V8 first runs QuickJS at a third of its speed, and optimises the hot parts on another thread. No bot should be
 * charged for that. The warm-up is a fixed amount of work, not of time, so it suffices on a slow or busy computer too.
 */
function warmUp({ quickJs, clock }: Vm): void {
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

  const createVm: VmFactory = async ({ snapshot, shouldInterrupt, readTime }) => {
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
    return { quickJs, clock }
  }
  warmUp(await createVm({ shouldInterrupt: () => false, readTime: (now) => now }))
  return createVm
}
