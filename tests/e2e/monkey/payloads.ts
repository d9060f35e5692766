// Random inputs for a call: junk, values of the right shape, and what the app itself has said, a little spoilt.
import * as z from 'zod'

export const TEXTS = [
  '',
  ' ',
  'a',
  'Боб',
  'نور',
  '🂡',
  '<b>x</b>',
  '=1+1',
  '../x',
  'a/b.js',
  'CON',
  '.js',
  'x.ts',
  '__proto__',
  'constructor',
  '0',
  '-1',
  '7,5',
  '1e308',
  '99999999999999999999',
  '{',
  'while (true) {}',
]
const NUMBERS = [0, 1, 2, 3, 10, 100, -1, 0.5, 1e-9, 1e9, 2 ** 53 - 1, 1e308]
const JUNK = [
  undefined,
  null,
  true,
  NaN,
  Infinity,
  [],
  {},
  [[]],
  new Date(0),
  '\0',
  '\ud800',
  'x'.repeat(100_000),
  ...NUMBERS,
  ...TEXTS,
]

const REMEMBERED = 8

export class Payloads {
  /** The latest values that replies have held, by the name of their field. */
  private readonly heard = new Map()

  constructor(private readonly random) {}

  hear(value, field = '') {
    const known = (this.heard.get(field) ?? []).filter((other) => other !== value)
    this.heard.set(field, [...known, value].slice(-REMEMBERED))
    if (typeof value !== 'object' || value === null || field === 'totals') return
    for (const [key, item] of Object.entries(value))
      this.hear(item, Array.isArray(value) ? `${field}[]` : key)
  }

  make(schema) {
    if (this.chance(0.1)) return this.random.pick(JUNK)
    if (schema.safeParse(undefined).success) return undefined
    const shape = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })
    const attempt = () => (this.chance(0.3) ? this.spoilt(this.shaped(shape)) : this.shaped(shape))
    // Most must get past the schema, or no handler would see them.
    let input = attempt()
    for (let tries = this.chance(0.85) ? 20 : 0; tries > 0 && !schema.safeParse(input).success; tries--)
      input = attempt()
    return input
  }

  chance(probability) {
    return this.random.fraction() < probability
  }

  /** A copy with one value changed, somewhere inside it. */
  private spoilt(value) {
    const { random } = this
    if (typeof value === 'number' && this.chance(0.8)) return random.pick(NUMBERS)
    const keys = typeof value === 'object' && value !== null ? Object.keys(value) : []
    if (keys.length === 0 || this.chance(0.1)) return random.pick(JUNK)
    const key = random.pick(keys)
    if (Array.isArray(value) && this.chance(0.3))
      return random.pick([value.slice(0, +key), [...value, value[key]]])
    return Object.assign(structuredClone(value), { [key]: this.spoilt(value[key]) })
  }

  private shaped(shape, field?) {
    const { random } = this
    if (this.heard.has(field) && this.chance(0.7)) return random.pick(this.heard.get(field))
    if ('const' in shape) return shape.const
    if (shape.enum) return random.pick(shape.enum)
    const options =
      shape.anyOf ??
      shape.oneOf ??
      (Array.isArray(shape.type) && shape.type.map((type) => ({ ...shape, type })))
    if (options) return this.shaped(random.pick(options))
    const { minimum = -Infinity, maximum = Infinity, minItems = 0, properties = {}, required = [] } = shape
    switch (shape.type) {
      case 'object':
        return Object.fromEntries(
          Object.entries(properties)
            .filter(([key]) => required.includes(key) || this.chance(0.5))
            .map(([key, inner]) => [key, this.shaped(inner, key)]),
        )
      case 'array':
        return (shape.prefixItems ?? Array(minItems + random.below(3)).fill(shape.items)).map((item) =>
          this.shaped(item, `${field}[]`),
        )
      case 'integer':
      case 'number':
        return Math.min(
          maximum,
          Math.max(minimum, this.chance(0.6) ? random.below(12) : random.pick(NUMBERS)),
        )
      case 'string':
        return random.pick(TEXTS)
      case 'boolean':
        return this.chance(0.5)
      default:
        return null
    }
  }
}
