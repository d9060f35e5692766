import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { EditorView } from '@codemirror/view'
import { tags } from '@lezer/highlight'

const tint = (colour: string, share: number): string =>
  `color-mix(in srgb, var(${colour}) ${share}%, transparent)`

const control = {
  border: '1px solid var(--line)',
  borderRadius: '0.5em',
  background: 'var(--ground)',
  color: 'var(--text)',
  font: 'inherit',
}

const frame = EditorView.theme(
  {
    '&': { height: '100%', fontSize: 'max(11px, 0.82rem)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': {
      fontFamily: 'var(--code-font)',
      lineHeight: '1.6',
      scrollbarColor: 'var(--line) transparent',
      scrollbarWidth: 'thin',
    },
    '.cm-content': { padding: '0.7em 0', userSelect: 'text' },
    '.cm-cursor': { borderLeft: '0.15em solid var(--gold-light)' },
    '.cm-gutters': { border: 'none', background: 'var(--night)', color: 'var(--quiet)' },
    '.cm-activeLine, .cm-activeLineGutter': { background: tint('--gold', 6) },
    '.cm-activeLineGutter': { color: 'var(--gold)' },
    '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
      background: 'var(--lapis)',
    },
    '.cm-selectionMatch, .cm-searchMatch, &.cm-focused .cm-matchingBracket': {
      background: tint('--gold', 22),
    },
    '.cm-foldPlaceholder, .cm-button, .cm-textfield': control,
    '.cm-panels, .cm-tooltip': { background: 'var(--raised)', color: 'var(--text)' },
    '.cm-tooltip': { border: '1px solid var(--line)', borderRadius: '0.4em', maxWidth: '40em' },
    '.cm-tooltip.cm-tooltip-autocomplete': { overflow: 'hidden', boxShadow: '0 0.4em 1.2em #0009' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': {
      minWidth: '10em',
      maxHeight: '16em',
      fontFamily: 'var(--code-font)',
      scrollbarColor: 'var(--line) transparent',
      scrollbarWidth: 'thin',
    },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li': {
      display: 'flex',
      alignItems: 'baseline',
      gap: '1em',
      padding: '0.35em 0.7em',
    },
    '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--gold)', color: 'var(--ground)' },
    '.cm-completionLabel': { flex: 'none', minWidth: '15ch' },
    '.cm-completionMatchedText': { fontWeight: '700', textDecoration: 'none' },
    '.cm-completionDetail': { margin: '0', font: '1em var(--text-font)', whiteSpace: 'normal' },
    'li:not([aria-selected]) .cm-completionDetail': { color: 'var(--quiet)' },
    // The library draws these two with data: URLs, which the page's policy forbids.
    '.cm-lintRange-error': { backgroundImage: 'none', textDecoration: 'underline wavy var(--bad)' },
    '.cm-lint-marker-error': { content: 'normal', borderRadius: '50%', background: 'var(--bad)' },
    '.cm-lint-marker': { width: '0.7em', height: '0.7em', margin: '0.25em 0 0 0.2em' },
    '.cm-line:has(.cm-lintRange, .cm-lintPoint)': { background: tint('--bad', 14) },
  },
  { dark: true },
)

const colours = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--quiet)' },
  { tag: tags.keyword, color: 'var(--gold)' },
  { tag: [tags.string, tags.regexp], color: 'var(--good)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--attack)' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: 'var(--gold-light)' },
  { tag: [tags.propertyName, tags.typeName], color: 'var(--defence)' },
])

export const editorTheme = [frame, syntaxHighlighting(colours)]
