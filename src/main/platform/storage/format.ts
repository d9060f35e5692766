import * as z from 'zod'
import type { StoredName } from '../../../shared/platform/notices'

/** The version of every stored file, backup and export. */
export const FORMAT_VERSION = 2

/** Up to this length of text and of any list, collecting every issue is fast. An ordinary profile is within both. */
const SMALL = { text: 2 ** 20, list: 1024 }
/** Tried in turn. The first exceeds every fixed-length list in the schemas, and the second every valid list. */
const SAMPLE_LENGTHS = [256, 2 ** 14]

const envelope = z.looseObject({ version: z.int().positive() })
type Envelope = z.infer<typeof envelope>

/** Turns one version's data into the next one's. It may throw on data that are damaged. */
type Migration = (data: never) => unknown

/** How to migrate and validate one kind of file. */
export interface Decoder<T> {
  /** By the version that each starts from. A version that has none needs no change. */
  migrations?: Partial<Record<number, Migration>>
  /** For a file that holds more than `data`: gives its parts, each migrated, or null for another kind of file. */
  unpack?(file: Envelope): object | null
  schema: z.ZodType<T>
}

export interface Format<T> extends Decoder<T> {
  name: StoredName
  fresh(): T
}

type Issue = z.ZodError['issues'][number]

/** Why a file did not load. A bad value comes with the first issue that the schema has with it. */
export type Damage = { reason: 'not-json' | 'foreign' } | { reason: 'value'; issue?: Issue }

export type Decoded<T> =
  { state: 'good'; data: T } | { state: 'damaged'; damage: Damage } | { state: 'newer' }

export function encode(data: unknown, otherParts: object = {}): string {
  return JSON.stringify({ version: FORMAT_VERSION, data, ...otherParts })
}

export function migrate<T>({ migrations }: Decoder<T>, data: unknown, version: number): unknown {
  if (data === undefined) return data
  for (; version < FORMAT_VERSION; version++) data = migrations?.[version]?.(data as never) ?? data
  return data
}

function damaged(damage: Damage): Decoded<never> {
  return { state: 'damaged', damage }
}

function hasLongList(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  const items = Array.isArray(value) ? value : Object.values(value)
  return items.length > SMALL.list || items.some(hasLongList)
}

/** A copy with no more than `length` entries in any list or object. */
function sampleOf(value: unknown, length: number): unknown {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.slice(0, length).map((item) => sampleOf(item, length))
  const entries = Object.entries(value).slice(0, length)
  return Object.fromEntries(entries.map(([key, item]) => [key, sampleOf(item, length)]))
}

/** Parsing reports every bad value, which takes minutes for a million, so this parses only the start of each list. */
function firstIssue(schema: z.ZodType, data: unknown): Issue | undefined {
  for (const length of SAMPLE_LENGTHS) {
    const { error } = schema.safeParse(sampleOf(data, length))
    if (error) return error.issues[0]
  }
}

/** Parses, migrates and validates a stored file, a backup or an export. */
export function decode<T>(decoder: Decoder<T>, text: string): Decoded<T> {
  let file: Envelope | undefined
  try {
    // Trimming drops the BOM that an editor may have added.
    file = envelope.safeParse(JSON.parse(text.trim())).data
  } catch {
    return damaged({ reason: 'not-json' })
  }
  if (!file) return damaged({ reason: 'foreign' })
  if (file.version > FORMAT_VERSION) return { state: 'newer' }
  try {
    const { schema } = decoder
    const data = decoder.unpack ? decoder.unpack(file) : migrate(decoder, file.data, file.version)
    if (data === null) return damaged({ reason: 'foreign' })
    if ((text.length > SMALL.text || hasLongList(data)) && !schema.validate(data)) {
      return damaged({ reason: 'value', issue: firstIssue(schema, data) })
    }
    // For a small file, compiling a fast parser takes longer than it saves.
    const parsed = schema.safeParse(data, { jitless: text.length <= SMALL.text })
    if (parsed.success) return { state: 'good', data: parsed.data }
    return damaged({ reason: 'value', issue: parsed.error.issues[0] })
  } catch {
    return damaged({ reason: 'value' })
  }
}
