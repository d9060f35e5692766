import {
  autocompletion,
  closeCompletion,
  selectedCompletion,
  type CompletionSource,
} from '@codemirror/autocomplete'
import { javascriptLanguage } from '@codemirror/lang-javascript'
import { Prec, type Extension } from '@codemirror/state'
import { keymap, type EditorView } from '@codemirror/view'
import type { GameId } from '../../../../shared/games'
import { GAME_UIS } from '../../../games'
import { completeApi } from './api-source'
import { resultShape } from './result-shape'

/** As long as the library waits for Tab after an Esc that closes nothing. */
const LEAVE_WITHIN_MS = 2000

/** With the word typed in full there is nothing to complete, and Enter must start a new line. */
function closeIfTyped(view: EditorView): boolean {
  const { state } = view
  const { head } = state.selection.main
  const selected = selectedCompletion(state)
  const typed = state.sliceDoc(state.wordAt(head)?.from ?? head, head)
  if (selected?.label === typed && !selected.apply) closeCompletion(view)
  return false
}

/** An Esc that closes the list would otherwise not count towards "Esc, then Tab". */
function letTabLeave(view: EditorView): boolean {
  view.setTabFocusMode(LEAVE_WITHIN_MS)
  return false
}

/** Completion of a game's API. It must come before the library's set-up, so that its keys are tried first. */
export function apiCompletion(game: GameId): Extension {
  const api = { ...GAME_UIS[game].moveApi(), result: resultShape() }
  const autocomplete: CompletionSource = (context) => completeApi(context, api)
  return [
    javascriptLanguage.data.of({ autocomplete }),
    Prec.highest(
      keymap.of([
        { key: 'Enter', run: closeIfTyped },
        { key: 'Escape', run: letTabLeave },
      ]),
    ),
    autocompletion({ icons: false }),
  ]
}

/** For a read-only text, which a click on a completion would change. */
export const noCompletion = autocompletion({ override: [] })
