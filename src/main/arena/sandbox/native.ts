// What the library has no option for, and so does through its internals. This is why its version is pinned.
import type { JSValueHandle, QuickJS, Snapshot } from 'quickjs-wasi'

/** Over 6,000 plain calls deep. */
const STACK_BYTES = 1.5 * 2 ** 20
/** For the C code that runs between two of QuickJS's checks of the stack. */
const STACK_MARGIN_BYTES = 2 ** 19

/** What the WebAssembly module exports for native extensions, from QuickJS's C API. */
interface NativeApi {
  __stack_pointer: { value: number }
  malloc(bytes: number): number
  free(address: number): void
  qjs_get_runtime_ptr(): number
  qjs_get_array_buffer(handle: number, lengthOut: number): number
  JS_UpdateStackTop(runtime: number): void
  JS_SetMaxStackSize(runtime: number, bytes: number): void
}

const nativeApi = (quickJs: QuickJS): NativeApi => quickJs._getExports() as unknown as NativeApi

/** The module's own stack allows only about 2,000 calls, so this moves it to a larger block. A snapshot keeps that. */
export function enlargeStack(quickJs: QuickJS): void {
  const native = nativeApi(quickJs)
  const size = STACK_BYTES + STACK_MARGIN_BYTES
  const runtime = native.qjs_get_runtime_ptr()
  // The stack grows downward, and must be aligned to 16 bytes.
  native.__stack_pointer.value = (native.malloc(size) + size) & ~15
  native.JS_UpdateStackTop(runtime)
  native.JS_SetMaxStackSize(runtime, STACK_BYTES)
}

/** Has the system hand over this much free memory now. Its first use takes several times as long as any later one. */
export function touchFreeMemory(quickJs: QuickJS, bytes: number): void {
  const native = nativeApi(quickJs)
  const address = native.malloc(bytes)
  if (address !== 0) new Uint8Array(memoryOf(quickJs).buffer, address, bytes).fill(0)
  native.free(address)
}

/** It stays readable after QuickJS has failed. */
export const memoryOf = (quickJs: QuickJS): WebAssembly.Memory => quickJs._getMemory()

/** Where the bytes of a guest's `ArrayBuffer` are in the instance's memory. */
export function addressOf(quickJs: QuickJS, buffer: JSValueHandle): number {
  const native = nativeApi(quickJs)
  return native.qjs_get_array_buffer(buffer.ptr, native.malloc(4))
}

/** The view becomes empty when the instance's memory grows. */
export function wordsAt(quickJs: QuickJS, address: number, count: number): Int32Array {
  return new Int32Array(memoryOf(quickJs).buffer, address, count)
}

/** Writes over `spare`, an earlier snapshot of the same bot, if it fits. V8 is slow to free large buffers. */
export function takeSnapshot(quickJs: QuickJS, spare?: Snapshot): Snapshot {
  const memory = new Uint8Array(memoryOf(quickJs).buffer)
  if (spare?.memory.length !== memory.length) return quickJs.snapshot()
  spare.memory.set(memory)
  return spare
}
