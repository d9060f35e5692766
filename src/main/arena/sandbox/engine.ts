import { readFile } from 'node:fs/promises'
import variant from '@jitl/quickjs-wasmfile-release-sync'
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSContext } from 'quickjs-emscripten-core'
import { ARENA_LIMITS } from '../../../shared/arena'
import warmUp from './guest/warm-up.js?raw'

const PAGES_PER_MB = 16
/** The engine's C stack takes 5 MB, and its built-in objects the rest. */
const ENGINE_MB = 6
const SPARE_MB = 4
/** Before an allocation fails, Emscripten's allocator asks twice for more memory, in three sizes each time. */
const REQUESTS_PER_ALLOCATION = 6
/** About 6,000 plain calls deep. */
const STACK_BYTES = 2 ** 20

/** A QuickJS that shares nothing with any other. It is never disposed of, only dropped whole. */
export interface Machine {
  context: QuickJSContext
  isOverMemory(): boolean
}

export type Engine = () => Promise<Machine>

/**
 * QuickJS's own memory limit misses large arrays, so the limit is put on all the memory that it has. The first
 * allocation past it fails, on its own line. After that the memory may grow, so that the error can be built.
 */
class CappedMemory extends WebAssembly.Memory {
  requestsToGrow = 0

  constructor() {
    const initial = (ENGINE_MB + ARENA_LIMITS.memoryMb) * PAGES_PER_MB
    super({ initial, maximum: initial + SPARE_MB * PAGES_PER_MB })
  }

  override grow(pages: number): number {
    if (++this.requestsToGrow <= REQUESTS_PER_ALLOCATION) throw new RangeError('Over the memory limit')
    return super.grow(pages)
  }
}

async function newMachine(wasmModule: WebAssembly.Module): Promise<Machine> {
  const wasmMemory = new CappedMemory()
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule, wasmMemory }))
  const context = quickJs.newContext()
  context.runtime.setMaxStackSize(STACK_BYTES)
  return { context, isOverMemory: () => wasmMemory.requestsToGrow > 0 }
}

export async function loadEngine(wasmPath: string): Promise<Engine> {
  const wasmModule = await WebAssembly.compile(await readFile(wasmPath))
  const { context } = await newMachine(wasmModule)
  context.unwrapResult(context.evalCode(warmUp))
  return () => newMachine(wasmModule)
}
