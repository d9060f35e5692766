import { gunzipSync, gzipSync } from 'node:zlib'
import type { ReadResource } from '../../table/engine/bot'
import { handsWith, VALUES } from './solver/hands'
import type { Strategy } from './solver/plan'
import type { Sight } from './solver/reply'

/** Where the solved strategy for each sight lies in resources/. */
export const TABLE_FILES: Record<Sight, string> = {
  table: 'blackjack/table-view.bin.gz',
  contest: 'blackjack/contest-view.bin.gz',
}

/** The byte that stands for a certain hit. */
const ALWAYS = 255

/** Four bytes for each up card, with its number of spots. */
const HEADER = 4 * VALUES.length

/** The format is set out in docs/solving-blackjack.md. */
export function packTable(strategy: Strategy): Uint8Array {
  const header = Buffer.alloc(HEADER)
  VALUES.forEach((up, index) => header.writeUInt32LE(handsWith(up).spots, 4 * index))
  const plans = VALUES.flatMap((up) =>
    VALUES.map((rivalUp) => Uint8Array.from(strategy(up, rivalUp), (hit) => Math.round(hit * ALWAYS))),
  )
  return gzipSync(Buffer.concat([header, ...plans]), { level: 9 })
}

/** A solved strategy, as it ships. */
export class Table {
  /** By up card, the plans against each of the rival's. */
  private readonly plans: Uint8Array[][] = []

  constructor(file: Uint8Array) {
    const bytes = gunzipSync(file)
    let end = HEADER
    VALUES.forEach((up, index) => {
      const spots = bytes.readUInt32LE(4 * index)
      this.plans[up] = []
      for (const rivalUp of VALUES) this.plans[up][rivalUp] = bytes.subarray(end, (end += spots))
    })
  }

  chanceOfHit(up: number, rivalUp: number, spot: number): number {
    return this.plans[up][rivalUp][spot] / ALWAYS
  }

  readonly strategy: Strategy = (up, rivalUp) =>
    new Float64Array(this.plans[up][rivalUp]).map((byte) => byte / ALWAYS)
}

const loaded: Partial<Record<Sight, Table>> = {}

/** Reads the table on first use, and keeps it. */
export function tableFor(sight: Sight, readResource: ReadResource): Table {
  return (loaded[sight] ??= new Table(readResource(TABLE_FILES[sight])))
}
