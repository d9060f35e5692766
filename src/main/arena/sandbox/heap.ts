import type { QuickJS } from 'quickjs-wasi'
import { ARENA_LIMITS } from '../../../shared/arena/types'

const MB = 2 ** 20
/** One more than a bot's own, for the language's built-in objects. */
export const HEAP_LIMIT_BYTES = (ARENA_LIMITS.memoryMb + 1) * MB
/** The growth between two collections: the larger figure, unless the heap is nearly full. */
const GROWTH_BYTES = { least: MB / 16, most: 4 * MB }
const NEVER = 2 ** 31 - 1

/**
 * Decides when a bot's garbage is collected. QuickJS frees most of it at once, by counting references, and only
 * cycles need a collection. Left to itself it would collect in the middle of a request, at the bot's expense.
 */
export class Heap {
  private isAutomatic = false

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

  /** Lets QuickJS collect by itself too, for code that could fill the heap with garbage before `collect` gets a turn. */
  setAutomatic(isAutomatic: boolean): void {
    this.isAutomatic = isAutomatic
    this.quickJs.gcThreshold = isAutomatic ? Math.floor((this.dueAt + HEAP_LIMIT_BYTES) / 2) : NEVER
  }
}
