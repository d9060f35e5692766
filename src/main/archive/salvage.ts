import { readFileSync } from 'node:fs'
import {
  entry as entrySchema,
  type Entry,
  type Gap,
  type History,
  type Part,
} from '../../shared/archive/schema'
import { compareEntries, isGame } from './history'
import { isWhole, parseLine } from './lines'

export interface Salvaged {
  entries: Entry[]
  damagedLines: string[]
  lostGames: number
  /** Null if nothing was lost, as when an editor only changed the line ends. */
  gap: Gap | null
}

/** The file may come from elsewhere, so a right checksum is not enough. */
function entryIn(line: string): Entry | undefined {
  try {
    return isWhole(line) ? entrySchema.parse(parseLine(line)) : undefined
  } catch {
    return undefined
  }
}

/** Takes every whole line of a part whose file is not as it was written. Throws if it cannot be read at all. */
export function salvage(path: string, part: Part, { parts, opponents }: History): Salvaged {
  const first = parts[parts.indexOf(part) - 1]?.last ?? 0
  const entries: Entry[] = []
  const damagedLines: string[] = []
  // The indexes in `entries` before which a line was damaged.
  const breaks: number[] = []
  for (const text of readFileSync(path, 'utf8').split('\n')) {
    const line = text.trim()
    const entry = entryIn(line)
    const previous = entries.at(-1)
    if (entry && entry.order > part.last) break
    if (
      entry &&
      entry.order >= first &&
      entry.opponent < opponents.length &&
      (!previous || compareEntries(previous, entry) < 0)
    ) {
      entries.push(entry)
    } else if (line) {
      damagedLines.push(text)
      breaks.push(entries.length)
    }
  }
  if (entries.at(-1)?.order !== part.last) breaks.push(entries.length)

  const lost = part.games + part.matches - entries.length
  // Lines that were cut out whole leave no trace, and may have been anywhere.
  const from = entries[(breaks.at(0) ?? 0) - 1]?.order ?? first
  const to = entries[breaks.at(-1) ?? entries.length]?.order ?? part.last
  const lostGames = Math.max(0, part.games - entries.filter(isGame).length)
  return { entries, damagedLines, lostGames, gap: lost > 0 ? { from, to, entries: lost } : null }
}
