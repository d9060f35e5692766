import { readFile } from 'node:fs/promises'
import variant from '@jitl/quickjs-wasmfile-release-sync'
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSContext } from 'quickjs-emscripten-core'
import { ARENA_LIMITS } from '../../../shared/arena/types'
import { SYSTEM_CLOCK, type Clock } from './clock'
import warmUpSource from './guest/warm-up.js?raw'

const PAGES_PER_MB = 16
/** QuickJS's C stack takes 5 MB, and its built-in objects the rest. */
const QUICKJS_MB = 6
const SPARE_MB = 4
/** Before an allocation fails, Emscripten's allocator asks twice for more memory, in three sizes each time. */
const REQUESTS_PER_ALLOCATION = 6
/** About 6,000 plain calls deep. */
const STACK_BYTES = 2 ** 20
const WARM_UP_CALLS = 120

/** A QuickJS instance with its own memory. It is never disposed of: the garbage collector frees all of it. */
export interface Vm {
  context: QuickJSContext
  /** Times the code that runs in it. */
  clock: Clock
  isOverMemory(): boolean
}

export type VmFactory = () => Promise<Vm>

/**
 * QuickJS's own memory limit misses large arrays, so the limit is put on all the memory that it has. The first
 * allocation past it fails, on its own line. After that the memory may grow, so that the error can be built.
 */
class CappedMemory extends WebAssembly.Memory {
  requestsToGrow = 0

  constructor() {
    const initial = (QUICKJS_MB + ARENA_LIMITS.memoryMb) * PAGES_PER_MB
    super({ initial, maximum: initial + SPARE_MB * PAGES_PER_MB })
  }

  override grow(pages: number): number {
    if (++this.requestsToGrow <= REQUESTS_PER_ALLOCATION) throw new RangeError('Over the memory limit')
    return super.grow(pages)
  }
}

async function createVm(wasmModule: WebAssembly.Module, clock: Clock): Promise<Vm> {
  const wasmMemory = new CappedMemory()
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule, wasmMemory }))
  const context = quickJs.newContext()
  context.runtime.setMaxStackSize(STACK_BYTES)
  return { context, clock, isOverMemory: () => wasmMemory.requestsToGrow > 0 }
}

/**
 * V8 first runs QuickJS at a third of its speed, and optimises the hot parts on another thread. No bot should be
 * charged for that. The warm-up is a fixed amount of work, not of time, so it suffices on a slow or busy computer too.
 */
function warmUp({ context }: Vm): void {
  const module = context.unwrapResult(context.evalCode(warmUpSource, 'warm-up', { type: 'module' }))
  for (let call = 0; call < WARM_UP_CALLS; call++) context.unwrapResult(context.callMethod(module, 'warmUp'))
  context.runtime.executePendingJobs()
}

export async function loadQuickJs(wasmPath: string, clock = SYSTEM_CLOCK): Promise<VmFactory> {
  const wasmModule = await WebAssembly.compile(await readFile(wasmPath))
  warmUp(await createVm(wasmModule, clock))
  return () => createVm(wasmModule, clock)
}
