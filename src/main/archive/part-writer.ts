import type { Entry, Part } from '../../shared/archive/schema'
import type { GameId } from '../../shared/games'
import { compareEntries } from './history'
import { PART_ENTRIES, type PartFiles } from './part-files'

/** Writes any number of entries as incoming parts, and holds one part's worth at most. */
export class PartWriter {
  private readonly parts: Part[] = []
  private entries: Entry[] = []
  private last?: Entry

  constructor(
    private readonly files: PartFiles,
    private readonly game: GameId,
  ) {}

  /** Whether it comes after all that were added. */
  isNext(entry: Entry): boolean {
    return !this.last || compareEntries(this.last, entry) < 0
  }

  async add(entry: Entry): Promise<void> {
    this.last = entry
    if (this.entries.push(entry) === PART_ENTRIES) await this.finish()
  }

  async finish(): Promise<Part[]> {
    if (this.entries.length > 0) this.parts.push(await this.files.createIncoming(this.game, this.entries))
    this.entries = []
    return this.parts
  }
}
