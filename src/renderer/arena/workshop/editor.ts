import { closeCompletion } from '@codemirror/autocomplete'
import { indentWithTab, isolateHistory } from '@codemirror/commands'
import { javascript } from '@codemirror/lang-javascript'
import { diagnosticCount, lintGutter, setDiagnostics } from '@codemirror/lint'
import { EditorState, Prec, StateEffect, type Extension, type Line } from '@codemirror/state'
import { drawSelection, EditorView, keymap, type EditorViewConfig } from '@codemirror/view'
import { basicSetup } from 'codemirror'
import { isTypeScript } from '../../../shared/arena/types'
import { t } from '../../locales'
import { apiCompletion, noCompletion } from './completion/completion'
import type { BotDocument } from './document.svelte'
import { editorTheme } from './editor-theme'

export interface Mark {
  line: number | null
  text: string
}

/** Each bot keeps its cursor, undo history and scroll position while it is not shown. */
const savedViews = new WeakMap<BotDocument, { state: EditorState; scrollTo: StateEffect<unknown> }>()

const readOnly = [EditorState.readOnly.of(true), noCompletion]

/** The page's policy forbids <style> elements. In a shadow root, the library adopts style sheets instead. */
function viewIn(host: HTMLElement, config: EditorViewConfig): EditorView {
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' })
  return new EditorView({ root, parent: root, ...config })
}

/** CodeMirror, showing one bot. */
export class BotEditor {
  private readonly view: EditorView

  constructor(
    host: HTMLElement,
    private readonly bot: BotDocument,
    private extensions: Extension,
  ) {
    const saved = savedViews.get(bot)
    this.view = viewIn(host, { doc: bot.text, extensions, ...saved })
    // A saved state has the extensions of its own time.
    if (saved) this.reconfigure()
  }

  /** Takes the result of `extensionsFor`. */
  configure(extensions: Extension): void {
    if (extensions === this.extensions) return
    this.extensions = extensions
    this.reconfigure()
  }

  /** Takes a text that was changed elsewhere, as one step that can be undone. */
  setText(text: string): void {
    const { doc, selection } = this.view.state
    if (doc.toString() === text) return
    const anchor = Math.min(selection.main.head, text.length)
    this.view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      selection: { anchor },
      annotations: isolateHistory.of('full'),
    })
  }

  mark(marks: readonly Mark[]): void {
    if (marks.length === 0 && diagnosticCount(this.view.state) === 0) return
    const diagnostics = marks.flatMap(({ line, text }) => {
      if (line === null) return []
      const at = this.line(line)
      return [{ from: codeStart(at), to: at.to, severity: 'error' as const, message: text }]
    })
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics))
  }

  goTo(line: number): void {
    const anchor = codeStart(this.line(line))
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) })
    this.view.focus()
  }

  destroy(): void {
    savedViews.set(this.bot, { state: this.view.state, scrollTo: this.view.scrollSnapshot() })
    this.view.destroy()
  }

  private reconfigure(): void {
    this.view.dispatch({ effects: StateEffect.reconfigure.of(this.extensions) })
  }

  private line(number: number): Line {
    const { doc } = this.view.state
    return doc.line(Math.min(number, doc.lines))
  }
}

function codeStart({ from, text }: Line): number {
  return from + Math.max(0, text.search(/\S/))
}

/** Left to type over a selection, Chromium copies its colours into inline styles, which the policy forbids. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  const { state } = view
  const { from, to, empty } = state.selection.main
  if (inputType !== 'insertText' || data === null || empty || state.readOnly) return false
  const typing = state.update(state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true })
  const handled = state
    .facet(EditorView.inputHandler)
    .some((take) => take(view, from, to, data, () => typing))
  if (!handled) view.dispatch(typing)
  return true
}

/** What the editor and a read-only view have in common. */
function codeExtensions(fileName: string, label: string): Extension {
  return [
    basicSetup,
    editorTheme,
    // A blinking cursor would repaint an idle window.
    drawSelection({ cursorBlinkRate: 0 }),
    javascript({ typescript: isTypeScript(fileName) }),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    EditorState.phrases.of(t.workshop.editorPhrases),
  ]
}

/** They follow the bot's syntax (JavaScript or TypeScript, by its name) and the app's language. */
export function extensionsFor(bot: BotDocument): Extension {
  return [
    bot.sample === undefined ? apiCompletion(bot.game) : readOnly,
    codeExtensions(bot.name, t.workshop.sourceOf(bot.name)),
    lintGutter(),
    keymap.of([indentWithTab]),
    // The workshop plays a match on this key.
    Prec.highest(keymap.of([{ key: 'Mod-Enter', run: (view) => closeCompletion(view) || true }])),
    EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && bot.edit(state.doc.toString())),
  ]
}

/** Shows a text that cannot be edited. Gives the function that takes it away. */
export function showCode(host: HTMLElement, doc: string, fileName: string, label: string): () => void {
  const view = viewIn(host, { doc, extensions: [readOnly, codeExtensions(fileName, label)] })
  return () => view.destroy()
}

/** The first editor takes several times as long to make as a later one. This makes one that nobody sees. */
export function warmEditor(): void {
  showCode(
    document.createElement('div'),
    "export function move(state) {\n  return 'hit' // 21\n}",
    'bot.js',
    '',
  )()
}
