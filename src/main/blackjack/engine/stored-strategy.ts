import { gunzipSync, gzipSync } from 'node:zlib'
import type { ReadResource } from '../../table/engine/bot'
import type { ViewKind } from './solver/evaluation'
import { handsWith, VALUES } from './solver/hands'
import type { Strategy } from './solver/policy'

/** Paths are relative to resources/. */
export const STRATEGY_FILES: Record<ViewKind, string> = {
  table: 'blackjack/table-view.bin.gz',
  contest: 'blackjack/contest-view.bin.gz',
}

/** The byte that stands for a certain hit. */
const CERTAIN_HIT = 255

/** Four bytes for each up card, with its number of information sets. */
const HEADER_BYTES = 4 * VALUES.length

/** The format is set out in docs/solving-blackjack.md. */
export function packStrategy(strategy: Strategy): Uint8Array {
  const header = Buffer.alloc(HEADER_BYTES)
  VALUES.forEach((up, index) => header.writeUInt32LE(handsWith(up).infoSetCount, 4 * index))
  const policies = VALUES.flatMap((up) =>
    VALUES.map((opponentUp) =>
      Uint8Array.from(strategy(up, opponentUp), (hit) => Math.round(hit * CERTAIN_HIT)),
    ),
  )
  return gzipSync(Buffer.concat([header, ...policies]), { level: 9 })
}

/** A solved strategy, read from its file. */
export class StoredStrategy {
  /** Indexed by the player's up card, and then by the opponent's. */
  private readonly policies: Uint8Array[][] = []

  constructor(file: Uint8Array) {
    const bytes = gunzipSync(file)
    let end = HEADER_BYTES
    VALUES.forEach((up, index) => {
      const infoSetCount = bytes.readUInt32LE(4 * index)
      this.policies[up] = []
      for (const opponentUp of VALUES)
        this.policies[up][opponentUp] = bytes.subarray(end, (end += infoSetCount))
    })
  }

  chanceOfHit(up: number, opponentUp: number, infoSet: number): number {
    return this.policies[up][opponentUp][infoSet] / CERTAIN_HIT
  }

  readonly strategy: Strategy = (up, opponentUp) =>
    new Float64Array(this.policies[up][opponentUp]).map((byte) => byte / CERTAIN_HIT)
}

const loaded: Partial<Record<ViewKind, StoredStrategy>> = {}

/** Reads the file on first use, and caches it. */
export function loadStrategy(viewKind: ViewKind, readResource: ReadResource): StoredStrategy {
  return (loaded[viewKind] ??= new StoredStrategy(readResource(STRATEGY_FILES[viewKind])))
}
