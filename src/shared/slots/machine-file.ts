import { applyEdits, getNodeValue, modify, parseTree, printParseErrorCode, visit } from 'jsonc-parser'
import { pathText } from '../platform/path-text'
import type { CheckedMachine, Machine, MachineProblem, SyntaxCause } from './machine'
import { checkMachine } from './machine-schema'

const SYNTAX = { allowTrailingComma: true }
/** A machine needs three levels. The parser recurses, so thousands would overflow the stack. */
const MAX_DEPTH = 20
const MAX_TEXT_SHOWN = 20

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, SyntaxCause>> = {
  CommaExpected: 'comma',
  ColonExpected: 'colon',
  PropertyNameExpected: 'key',
  ValueExpected: 'value',
  CloseBraceExpected: 'unclosed',
  CloseBracketExpected: 'unclosed',
  UnexpectedEndOfComment: 'unclosed',
  UnexpectedEndOfString: 'unclosed',
}

/** A token's position, counted from 0 as the parser gives it. */
type TextPosition = [offset: number, length: number, line: number, column: number]

/** The first problem of syntax or a repeated key. It does not check the machine. */
function textProblem(text: string): MachineProblem | undefined {
  if (text.trim() === '') return { path: '', code: 'empty-file', params: {} }
  let first: MachineProblem | undefined
  // The parser reads on after an error, and only a throw ends it.
  const stop = (problem: MachineProblem): never => {
    first = problem
    throw new SyntaxError()
  }
  const stopAt = (cause: SyntaxCause, ...[offset, length, line, column]: TextPosition): never => {
    const found = text.slice(offset, offset + Math.min(length, MAX_TEXT_SHOWN))
    return stop({ path: '', code: 'not-json', params: { cause, line: line + 1, column: column + 1, found } })
  }

  /** The keys so far of each object or list that is open. */
  const open: Set<string>[] = []
  const begin = (...position: TextPosition): void => {
    if (open.push(new Set()) > MAX_DEPTH) stopAt('too-deep', ...position)
  }
  const end = (): void => void open.pop()
  try {
    visit(
      text,
      {
        onObjectBegin: begin,
        onArrayBegin: begin,
        onObjectEnd: end,
        onArrayEnd: end,
        onObjectProperty(key, _offset, _length, _line, _column, parentPath) {
          const keys = open[open.length - 1]
          if (keys.has(key))
            stop({ path: pathText([...parentPath(), key]), code: 'repeated-key', params: {} })
          keys.add(key)
        },
        onError: (code, ...position) =>
          stopAt(CAUSES[printParseErrorCode(code)] ?? 'unexpected', ...position),
      },
      SYNTAX,
    )
  } catch (error) {
    if (!first) throw error
  }
  return first
}

/** As `checkMachine`, for the text of a machine's file: JSON, with comments and trailing commas allowed. */
export function parseMachine(text: string): CheckedMachine {
  const problem = textProblem(text)
  if (problem) return { ok: false, problems: [problem] }
  // The library's `parse` would take a key named __proto__ for the object's prototype.
  const tree = parseTree(text, [], SYNTAX)
  return checkMachine(tree && getNodeValue(tree))
}

/** A machine file's text with new chest chances for the same bets. Its comments and layout stay. */
export function withChestChances(text: string, bets: Machine['bets']): string {
  return bets.reduce(
    (edited, { chestChance }, index) =>
      applyEdits(edited, modify(edited, ['bets', index, 'chestChance'], chestChance, {})),
    text,
  )
}
