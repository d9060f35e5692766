import * as z from 'zod'
import type { StoredName } from '../../shared/notices'

/** The version of every stored file, backup and export. */
export const FORMAT_VERSION = 2

/** Turns one version's data into the next one's. It may throw on data that are damaged. */
export type Migration = (data: never) => unknown

export interface Format<T> {
  name: StoredName
  /** By the version that each starts from. A version that has none needs no change. */
  migrations?: Partial<Record<number, Migration>>
  schema: z.ZodType<T>
  fresh(): T
}

export type Decoded<T> = { state: 'good'; data: T } | { state: 'damaged' } | { state: 'newer' }

const envelope = z.object({ version: z.int().positive(), data: z.unknown().optional() })

export function encode(data: unknown): string {
  return JSON.stringify({ version: FORMAT_VERSION, data })
}

function migrate<T>({ migrations }: Format<T>, data: unknown, version: number): unknown {
  for (; version < FORMAT_VERSION; version++) data = migrations?.[version]?.(data as never) ?? data
  return data
}

export function decode<T>(format: Format<T>, text: string): Decoded<T> {
  try {
    // Trimming drops the BOM that an editor may have added.
    const { version, data } = envelope.parse(JSON.parse(text.trim()))
    if (version > FORMAT_VERSION) return { state: 'newer' }
    return { state: 'good', data: format.schema.parse(migrate(format, data, version)) }
  } catch {
    return { state: 'damaged' }
  }
}
