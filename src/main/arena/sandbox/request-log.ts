import type { ScriptRequest } from '../../../shared/arena/types'

/** The most words that the harness can be given at once. */
export const MAX_REQUEST_WORDS = 256
/** A megabyte, which holds some 20,000 requests. */
const CAPACITY_WORDS = 2 ** 18

/** A request's words start with these. The argument's numbers and strings follow, in order. */
const HEADER = { layout: 0, length: 1, definitions: 2, isMove: 3, size: 4 }

/** Marks in a layout, beside its keys and its arrays' lengths. */
const MARK = { integer: -1, constant: -2, object: -3, end: -4 }

/** A step in the tree of all the layouts that have been met. */
class LayoutNode {
  /** The definition that builds the layout which ends here. */
  builder: number | undefined
  private readonly children = new Map<string | number, LayoutNode>()

  after(token: string | number): LayoutNode {
    let child = this.children.get(token)
    if (!child) this.children.set(token, (child = new LayoutNode()))
    return child
  }
}

const isInteger = (value: unknown): value is number => typeof value === 'number' && (value | 0) === value

/** A function that makes a new value with the layout of `sample`, from a request's words. */
function builderSource(sample: unknown): string {
  let index = HEADER.size
  const literal = (value: unknown): string => {
    if (Array.isArray(value)) return `[${value.map(literal).join()}]`
    if (typeof value !== 'object' || value === null)
      return isInteger(value) ? `words[${index++}]` : `defined[words[${index++}]]`
    const fields = Object.entries(value).map(([key, field]) => `${JSON.stringify(key)}:${literal(field)}`)
    return `{${fields.join()}}`
  }
  return `(words, defined) => (${literal(sample)})`
}

/**
 * The requests that a bot has been sent, as integers. QuickJS runs an object literal three times as fast as it parses
 * JSON, and a game's requests have only a few layouts. So each layout, and each string, is defined in the sandbox
 * once, and a request gives their numbers. A request is known by the index of its first word.
 */
export class RequestLog {
  private readonly words = new Int32Array(CAPACITY_WORDS)
  private size = 0
  /** As source code. */
  private readonly definitions: string[] = []
  private readonly constants = new Map<unknown, number>()
  private readonly layouts = new LayoutNode()

  get isFull(): boolean {
    return this.size > CAPACITY_WORDS - MAX_REQUEST_WORDS
  }

  add({ call, argument }: ScriptRequest): number {
    const { words, size: request } = this
    this.size += HEADER.size
    const layout = this.write(argument, this.layouts)
    const length = this.size - request
    if (length > MAX_REQUEST_WORDS) throw new Error('The request is too large for the sandbox')
    words[request + HEADER.layout] = layout.builder ??= this.define(builderSource(argument))
    words[request + HEADER.length] = length
    words[request + HEADER.definitions] = this.definitions.length
    words[request + HEADER.isMove] = Number(call === 'move')
    return request
  }

  /** Forgets the requests, and keeps the definitions. */
  clear(): void {
    this.size = 0
  }

  *before(end: number): Iterable<number> {
    for (let request = 0; request < end; request += this.words[request + HEADER.length]) yield request
  }

  isMove(request: number): boolean {
    return this.words[request + HEADER.isMove] === 1
  }

  /** What a sandbox that has `count` definitions lacks for this request, or null. */
  missingDefinitions(request: number, count: number): string[] | null {
    const needed = this.words[request + HEADER.definitions]
    return needed > count ? this.definitions.slice(count, needed) : null
  }

  copy(request: number, target: Int32Array): void {
    const { words } = this
    const length = words[request + HEADER.length]
    for (let word = 0; word < length; word++) target[word] = words[request + word]
  }

  /** Adds the words of `value`, and follows its layout from `start`. */
  private write(value: unknown, start: LayoutNode): LayoutNode {
    if (typeof value !== 'object' || value === null) {
      this.words[this.size++] = isInteger(value) ? value : this.constant(value)
      return start.after(isInteger(value) ? MARK.integer : MARK.constant)
    }
    if (Array.isArray(value)) {
      let node = start.after(value.length)
      for (const item of value) node = this.write(item, node)
      return node
    }
    let node = start.after(MARK.object)
    for (const key in value) node = this.write(value[key as keyof object], node.after(key))
    return node.after(MARK.end)
  }

  private constant(value: unknown): number {
    let index = this.constants.get(value)
    if (index === undefined) this.constants.set(value, (index = this.define(JSON.stringify(value))))
    return index
  }

  private define(source: string): number {
    return this.definitions.push(source) - 1
  }
}
