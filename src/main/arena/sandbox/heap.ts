import type { QuickJS } from 'quickjs-wasi'
import { ARENA_LIMITS } from '../../../shared/arena/types'

const MB = 2 ** 20
/** One more than a bot's own, for the language's built-in objects. */
export const HEAP_LIMIT_BYTES = (ARENA_LIMITS.memoryMb + 1) * MB
/** The growth between two collections: the larger figure, unless the heap is nearly full. */
const GROWTH_BYTES = { least: MB / 16, most: 4 * MB }
/** Freeing one block takes 15 to 100 ns. Making it takes longer, so a bot gains nothing by this allowance. */
const FREE_BLOCK_MS = 1e-4
const NEVER = 2 ** 31 - 1

/**
 * Decides when a bot's garbage is collected. QuickJS frees most of it at once, by counting references, and only
 * cycles need a collection. Left to itself it would collect in the middle of a request, at the bot's expense.
 */
export class Heap {
  private isAutomatic = false
  private fewestBlocks = 0

  /** `dueAt` is the size, in bytes, at which the next collection is due. */
  constructor(
    private readonly quickJs: QuickJS,
    public dueAt = GROWTH_BYTES.most,
  ) {
    quickJs.gcThreshold = NEVER
  }

  get isCollectionDue(): boolean {
    return this.quickJs.getAllocatedSize() >= this.dueAt
  }

  collect(): void {
    this.quickJs.runGC()
    const held = this.quickJs.getAllocatedSize()
    const growth = Math.min(GROWTH_BYTES.most, (HEAP_LIMIT_BYTES - held) / 4)
    this.dueAt = held + Math.max(GROWTH_BYTES.least, growth)
    this.setAutomatic(this.isAutomatic)
  }

  /** Call before `freeingMs`. Both walk the whole heap. */
  countBlocks(): void {
    this.fewestBlocks = this.quickJs.getMemoryUsage().mallocCount
  }

  /**
   * The time to allow for the blocks that have been freed since the last count, as when a bot clears a large cache.
   * That is done at once, and cannot be timed apart from the bot's own work.
   */
  freeingMs(): number {
    const freed = Math.max(0, this.fewestBlocks - this.quickJs.getMemoryUsage().mallocCount)
    this.fewestBlocks -= freed
    return freed * FREE_BLOCK_MS
  }

  /** Lets QuickJS collect by itself too, for code that could fill the heap with garbage before `collect` gets a turn. */
  setAutomatic(isAutomatic: boolean): void {
    this.isAutomatic = isAutomatic
    this.quickJs.gcThreshold = isAutomatic ? Math.floor((this.dueAt + HEAP_LIMIT_BYTES) / 2) : NEVER
  }
}
