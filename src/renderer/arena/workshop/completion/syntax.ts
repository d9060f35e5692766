// Ways around the syntax tree of a bot. The nodes' names are those of @lezer/javascript's grammar.
import type { EditorState } from '@codemirror/state'
import type { SyntaxNode } from '@lezer/common'

const FUNCTION = /^(FunctionDeclaration|FunctionExpression|ArrowFunction|MethodDeclaration)$/
/** The nodes whose variables belong to the node around them. */
const DECLARES =
  /^(ParamList|(Variable|Export)Declaration|For(Of|In)?Spec|(Object|Array)Pattern|PatternProperty)$/

export function textOf(state: EditorState, node: SyntaxNode | null | undefined): string {
  return node ? state.sliceDoc(node.from, node.to) : ''
}

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = []
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child)
  return children
}

/** The node's place in a list of parameters or arguments, from 0. */
export function placeInList(node: SyntaxNode): number {
  return node.parent?.getChildren(',').filter((comma) => comma.to <= node.from).length ?? 0
}

export function enclosingFunction({ parent }: SyntaxNode): SyntaxNode | null {
  return !parent || FUNCTION.test(parent.name) ? parent : enclosingFunction(parent)
}

/** A function's own name, or that of the variable which it is the value of. */
export function functionName(state: EditorState, node: SyntaxNode): string {
  if (node.name === 'FunctionDeclaration') return textOf(state, node.getChild('VariableDefinition'))
  if (node.parent?.name !== 'VariableDeclaration') return ''
  return textOf(
    state,
    node.parent.getChildren('VariableDefinition').findLast(({ to }) => to <= node.from),
  )
}

/** Where a variable is declared, in the nearest scope that has it. */
export function definitionOf(state: EditorState, variable: SyntaxNode): SyntaxNode | undefined {
  const name = textOf(state, variable)
  const definitionsIn = (node: SyntaxNode): SyntaxNode[] =>
    childrenOf(node).flatMap((child) => {
      if (DECLARES.test(child.name)) return definitionsIn(child)
      return child.name === 'VariableDefinition' && textOf(state, child) === name ? child : []
    })
  for (let scope = variable.parent; scope; scope = scope.parent) {
    const [definition] = definitionsIn(scope)
    if (definition) return definition
  }
}

/** What the calls of a function, anywhere in the file, pass at this place. */
export function argumentsFor(state: EditorState, node: SyntaxNode, place: number): SyntaxNode[] {
  const name = functionName(state, node)
  const passed: SyntaxNode[] = []
  const cursor = node.cursor()
  while (cursor.parent());
  while (name && cursor.next()) {
    if (cursor.name !== 'ArgList' || textOf(state, cursor.node.prevSibling) !== name) continue
    passed.push(...cursor.node.getChildren('Expression').slice(place, place + 1))
  }
  return passed
}
