// Sucrase drops a TypeScript namespace with all that is in it, so each is first written out as a function.
import { parse } from '@babel/parser'

type Statement = ReturnType<typeof parse>['program']['body'][number]
type Namespace = Extract<Statement, { type: 'TSModuleDeclaration' }>
type Declaration = NonNullable<Extract<Statement, { type: 'ExportNamedDeclaration' }>['declaration']>
type Binding = Extract<Statement, { type: 'VariableDeclaration' }>['declarations'][number]['id']
type Span = Pick<Statement, 'start' | 'end'>
type Block = Span & { body: Statement[] }

interface Edit {
  start: number
  end: number
  text: string
}

const startOf = ({ start }: Span): number => start ?? 0
const endOf = ({ end }: Span): number => end ?? 0

function boundNames(node: Binding | null): string[] {
  if (node?.type === 'Identifier') return [node.name]
  if (node?.type === 'AssignmentPattern') return boundNames(node.left as Binding)
  if (node?.type === 'RestElement') return boundNames(node.argument as Binding)
  if (node?.type === 'ArrayPattern') return node.elements.flatMap((element) => boundNames(element as Binding))
  if (node?.type !== 'ObjectPattern') return []
  return node.properties.flatMap((part) =>
    boundNames((part.type === 'RestElement' ? part : part.value) as Binding),
  )
}

/** The names of the values that a statement declares. Types have none. */
function valueNames(node: Statement | Declaration | null | undefined): string[] {
  if (!node || ('declare' in node && node.declare)) return []
  if (node.type === 'ExportNamedDeclaration') return valueNames(node.declaration)
  if (node.type === 'VariableDeclaration') return node.declarations.flatMap(({ id }) => boundNames(id))
  const hasValue = [
    'FunctionDeclaration',
    'ClassDeclaration',
    'TSEnumDeclaration',
    'TSModuleDeclaration',
  ].includes(node.type)
  return hasValue && 'id' in node && node.id?.type === 'Identifier' ? [node.id.name] : []
}

/** For `namespace A.B { … }`, the names A and B and the block. */
function partsOf({ id, body }: Namespace): { path: string[]; block: Block } {
  const name = id.type === 'Identifier' ? id.name : id.value
  if (body?.type !== 'TSModuleDeclaration') return { path: [name], block: body as Block }
  const inner = partsOf(body)
  return { ...inner, path: [name, ...inner.path] }
}

/** The names that a block exports and cannot change, so that a later part of its namespace can have copies. */
function exportedConstants({ body }: Block): string[] {
  return body.flatMap((node) => {
    if (node.type !== 'ExportNamedDeclaration') return []
    const isVariable = node.declaration?.type === 'VariableDeclaration' && node.declaration.kind !== 'const'
    return isVariable ? [] : valueNames(node)
  })
}

/** The edits for a module's statements, or for those in the namespace `parent`. */
function editsIn(statements: Statement[], parent?: string): Edit[] {
  const declared = new Set<string>()
  const constantsByPath = new Map<string, string[]>()
  return statements.flatMap((statement) => {
    const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement
    if (!node) return []
    const names = valueNames(node)
    const isNew = !declared.has(names[0])
    for (const name of names) declared.add(name)
    const isExported = node !== statement
    const isNamespace = node.type === 'TSModuleDeclaration' && names.length > 0
    const edits = isNamespace
      ? namespaceEdits(node, isNew, constantsByPath, isExported ? parent : undefined)
      : []
    // A second part of a namespace must not export its name again.
    if (isExported && (parent !== undefined || (isNamespace && !isNew))) {
      edits.unshift({ start: startOf(statement), end: startOf(node), text: '' })
    }
    if (isExported && parent !== undefined) {
      const text = names.map(
        (name) =>
          `;Object.defineProperty(${parent}, '${name}', { get: () => ${name}, set: (_value) => ${name} = _value, enumerable: true, configurable: true });`,
      )
      edits.push({ start: endOf(node), end: endOf(node), text: text.join('') })
    }
    return edits
  })
}

function namespaceEdits(
  node: Namespace,
  isNew: boolean,
  constantsByPath: Map<string, string[]>,
  parent?: string,
): Edit[] {
  const { path, block } = partsOf(node)
  const [name, ...inner] = path
  const self = `_${path.join('_')}`
  const first = `(${name} ||= ${parent ? `${parent}.${name} || ` : ''}{})`
  const object = inner.reduce((outer, part) => `(${outer}.${part} ||= {})`, first)
  const earlier = constantsByPath.get(self) ?? []
  constantsByPath.set(self, [...new Set([...earlier, ...exportedConstants(block)])])
  const own = block.body.flatMap((statement) => valueNames(statement))
  const inherited = earlier.filter((constant) => !own.includes(constant))
  const parameters = `${self}, { ${inherited.join()} } = ${self}`
  return [
    { start: startOf(node), end: startOf(block), text: `${isNew ? `var ${name}` : ''};((${parameters}) => ` },
    ...editsIn(block.body, self),
    { start: endOf(block), end: endOf(block), text: `)(${object});` },
  ]
}

/** Every line stays where it was. A source that does not parse is left for Sucrase to report. */
export function withNamespacesAsFunctions(source: string): string {
  let statements: Statement[]
  try {
    statements = parse(source, { sourceType: 'module', plugins: ['typescript'], errorRecovery: true }).program
      .body
  } catch {
    return source
  }
  let done = 0
  const parts = editsIn(statements).map(({ start, end, text }) => {
    const lineBreaks = source.slice(start, end).replace(/[^\n]/g, '')
    const part = source.slice(done, start) + text + lineBreaks
    done = end
    return part
  })
  return parts.join('') + source.slice(done)
}
