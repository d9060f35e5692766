import * as z from 'zod'
import type { StoredName } from '../../shared/notices'

export interface Format<T> {
  name: StoredName
  version: number
  schema: z.ZodType<T>
  fresh(): T
}

export type Decoded<T> = { state: 'good'; data: T } | { state: 'damaged' } | { state: 'newer' }

const envelope = z.object({ version: z.int().positive(), data: z.unknown().optional() })

export function encode<T>({ version }: Format<T>, data: T): string {
  return JSON.stringify({ version, data })
}

export function decode<T>(format: Format<T>, text: string): Decoded<T> {
  try {
    // Trimming drops the BOM that an editor may have added.
    const { version, data } = envelope.parse(JSON.parse(text.trim()))
    return version > format.version ? { state: 'newer' } : { state: 'good', data: format.schema.parse(data) }
  } catch {
    return { state: 'damaged' }
  }
}
