import type { EditorState } from '@codemirror/state'
import type { SyntaxNode } from '@lezer/common'
import type { MoveApi, Shape } from '../../../table/bot-api'
import { argumentsFor, definitionOf, enclosingFunction, functionName, placeInList, textOf } from './syntax'

const GIVES_ITEM = /^(at|find|findLast|pop|shift)$/
const GIVES_LIST = /^(filter|slice|concat|sort|toSorted|reverse|toReversed)$/
const EQUALITY = /^[=!]==?$/

export interface BotApi extends MoveApi {
  result: Shape
}

type Found = Shape | undefined

/** Whether a list's method passes an item to its callback at this place. */
function passesItem(method: string, place: number): boolean {
  if (/^(sort|toSorted)$/.test(method)) return place <= 1
  return place === (method.startsWith('reduce') ? 1 : 0)
}

/** Follows a value in a bot's code back to the API, for one completion. It gives up wherever it cannot tell. */
export class ShapeFinder {
  /** By where each declaration begins. */
  private readonly known = new Map<number, Found>()

  constructor(
    private readonly state: EditorState,
    private readonly api: BotApi,
  ) {}

  ofExpression(node: SyntaxNode | null | undefined): Found {
    switch (node?.name) {
      case 'VariableName':
        return this.ofDeclared(definitionOf(this.state, node))
      case 'MemberExpression': {
        const object = this.ofExpression(node.firstChild)
        return node.getChild('[') ? object?.item : this.field(object, node.getChild('PropertyName'))
      }
      case 'CallExpression': {
        const { list, method } = this.listCall(node)
        return GIVES_ITEM.test(method) ? list?.item : GIVES_LIST.test(method) ? list : undefined
      }
      case 'ArrayExpression':
        return this.ofExpression(node.getChild('Spread')?.nextSibling)
      case 'ParenthesizedExpression':
      case 'PostfixExpression':
        return this.ofExpression(node.getChild('Expression'))
    }
  }

  /** Of a variable or a pattern, where it is declared. */
  ofDeclared(node: SyntaxNode | null | undefined): Found {
    if (!node?.parent) return
    if (!this.known.has(node.from)) {
      // Marking it first ends the search in code that defines a thing by itself.
      this.known.set(node.from, undefined)
      this.known.set(node.from, this.declaredIn(node.parent, node))
    }
    return this.known.get(node.from)
  }

  /** What belongs where this expression is, if it is compared or is what `move` returns. */
  expectedAt(node: SyntaxNode): Found {
    const { parent } = node
    switch (parent?.name) {
      case 'BinaryExpression':
        if (!EQUALITY.test(textOf(this.state, parent.getChild('CompareOp')))) return
        return this.ofExpression(node.prevSibling ? parent.firstChild : parent.lastChild)
      case 'CaseLabel':
        return this.ofExpression(parent.parent?.prevSibling)
      case 'ConditionalExpression':
      case 'ParenthesizedExpression':
        return this.expectedAt(parent)
      case 'ReturnStatement':
      case 'ArrowFunction': {
        const returning = enclosingFunction(node)
        return returning && functionName(this.state, returning) === 'move' ? this.api.answer : undefined
      }
    }
  }

  private declaredIn(parent: SyntaxNode, node: SyntaxNode): Found {
    switch (parent.name) {
      case 'ParamList':
        return this.ofParameter(parent.parent ?? parent, placeInList(node))
      // Until its arrow is typed, `({ hand }) =>` reads as an object in brackets.
      case 'ParenthesizedExpression':
        return this.ofParameter(parent, 0)
      case 'PatternProperty':
        return this.field(this.ofDeclared(parent.parent), parent.firstChild)
      case 'ArrayPattern': {
        const list = this.ofDeclared(parent)
        return node.prevSibling?.name === 'Spread' ? list : list?.item
      }
      case 'ForOfSpec':
        return this.ofExpression(parent.getChild('of')?.nextSibling)?.item
      case 'VariableDeclaration': {
        const next =
          node.nextSibling?.name === 'TypeAnnotation' ? node.nextSibling.nextSibling : node.nextSibling
        return next?.name === 'Equals' ? this.ofExpression(next.nextSibling) : undefined
      }
    }
  }

  private ofParameter(owner: SyntaxNode, place: number): Found {
    const name = functionName(this.state, owner)
    if (place === 0 && name === 'move') return this.api.state
    if (place === 0 && name === 'onResult') return this.api.result
    if (owner.parent?.name === 'ArgList') {
      const { list, method } = this.listCall(owner.parent.parent)
      return passesItem(method, place) ? list?.item : undefined
    }
    return argumentsFor(this.state, owner, place)
      .map((argument) => this.ofExpression(argument))
      .find(Boolean)
  }

  private listCall(call: SyntaxNode | null): { list?: Shape; method: string } {
    const callee = call?.firstChild
    if (callee?.name !== 'MemberExpression') return { method: '' }
    return {
      list: this.ofExpression(callee.firstChild),
      method: textOf(this.state, callee.getChild('PropertyName')),
    }
  }

  private field(object: Found, name: SyntaxNode | null): Found {
    return object?.fields?.[textOf(this.state, name)]
  }
}
