/** A string, with its colon if it is a key, or a bracket or a comma. */
const TOKEN = /("(?:[^"\\]|\\.)*")(\s*:)?|[[\]{},]/g

/** The path of the first key that an object has twice, in valid JSON. `JSON.parse` silently keeps the last. */
export function repeatedKey(json: string): (string | number)[] | null {
  const open: { at: string | number; keys: Set<string> }[] = []
  for (const [token, text, colon] of json.matchAll(TOKEN)) {
    const inner = open[open.length - 1]
    if (token === '{' || token === '[') open.push({ at: 0, keys: new Set() })
    else if (token === '}' || token === ']') open.pop()
    else if (token === ',' && typeof inner.at === 'number') inner.at++
    else if (colon) {
      const key = (inner.at = JSON.parse(text) as string)
      if (inner.keys.has(key)) return open.map(({ at }) => at)
      inner.keys.add(key)
    }
  }
  return null
}
