import {
  insertCompletionText,
  pickedCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete'
import { syntaxTree } from '@codemirror/language'
import type { EditorView } from '@codemirror/view'
import type { SyntaxNode } from '@lezer/common'
import type { Shape } from '../../../table/bot-api'
import { ShapeFinder, type BotApi } from './shape-finder'
import { textOf } from './syntax'

const WORD = /^[\w$]*$/
const BRACES = /^Object(Pattern|Expression)$/

/** The API's order is kept, where the library would sort by the alphabet. */
function resultOf(from: number, options: Completion[]): CompletionResult | null {
  if (options.length === 0) return null
  return { from, validFor: WORD, options: options.map((option, index) => ({ ...option, boost: -index })) }
}

function fieldsOf(shape: Shape | undefined): Completion[] {
  return Object.entries(shape?.fields ?? {}).map(([label, { meaning }]) => ({ label, detail: meaning }))
}

/** Replaces the rest of the string too, and leaves the cursor after its closing quote. */
function applyString(view: EditorView, completion: Completion, from: number, to: number): void {
  const { state } = view
  const quote = state.sliceDoc(from - 1, from)
  const rest = new RegExp(`^\\w*${quote}`).exec(state.sliceDoc(to, state.doc.lineAt(to).to))?.[0] ?? ''
  view.dispatch({
    ...insertCompletionText(state, completion.label + quote, from, to + rest.length),
    annotations: pickedCompletion.of(completion),
  })
}

function inString(
  context: CompletionContext,
  node: SyntaxNode,
  finder: ShapeFinder,
): CompletionResult | null {
  if (!WORD.test(context.state.sliceDoc(node.from + 1, context.pos))) return null
  const strings = finder.expectedAt(node)?.strings ?? []
  return resultOf(
    node.from + 1,
    strings.map((label) => ({ label, apply: applyString })),
  )
}

/** The braces in which a field's name may begin at this place. */
function bracesAround({ state }: CompletionContext, from: number): SyntaxNode | null {
  const start = Math.max(0, from - 200)
  const previous = syntaxTree(state).resolveInner(start + state.sliceDoc(start, from).trimEnd().length, -1)
  return /^[{,]$/.test(previous.name) && BRACES.test(previous.parent?.name ?? '') ? previous.parent : null
}

function inPattern(context: CompletionContext, from: number, finder: ShapeFinder): CompletionResult | null {
  // Straight after a brace or a comma, the next key may well be Enter, for a new line.
  if (!context.explicit && !context.matchBefore(/[\w$]|[{,] /)) return null
  const braces = bracesAround(context, from)
  if (!braces || (braces.name === 'ObjectExpression' && braces.parent?.name !== 'ParenthesizedExpression'))
    return null
  const taken = [...braces.getChildren('PatternProperty'), ...braces.getChildren('Property')]
    .filter((property) => property.from !== from)
    .map((property) => textOf(context.state, property.firstChild))
  return resultOf(
    from,
    fieldsOf(finder.ofDeclared(braces)).filter(({ label }) => !taken.includes(label)),
  )
}

/** Completes the API's fields after a dot and in a destructuring pattern, and its strings where they are expected. */
export function completeApi(context: CompletionContext, api: BotApi): CompletionResult | null {
  const { state, pos } = context
  const finder = new ShapeFinder(state, api)
  const node = syntaxTree(state).resolveInner(pos, -1)
  if (node.name === 'String') return inString(context, node, finder)
  const from = context.matchBefore(/[\w$]+/)?.from ?? pos
  const { name, parent } = syntaxTree(state).resolveInner(from, -1)
  if ((name === '.' || name === '?.') && parent?.name === 'MemberExpression') {
    return resultOf(from, fieldsOf(finder.ofExpression(parent.firstChild)))
  }
  return inPattern(context, from, finder)
}
