import type { FieldValue, MachineDraft } from '../../../shared/lab/draft'
import { recordOf } from '../../../shared/platform/collections'
import { toast } from '../../app/messages.svelte'
import { t } from '../../locales'
import { hasDecimalComma } from '../figures'
import { lab } from '../lab.svelte'
import { planPaste, type PastedCell, type PasteTable, type Place } from './pasted-cells'

const MAX_QUOTED = 30

const quoted = (text: string): string => (text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text)

/** Fills a table's fields from copied cells, as one step to undo, or else says why not and changes nothing. */
export function paste(
  text: string,
  table: PasteTable,
  at: Place,
  apply: (draft: MachineDraft, cells: readonly PastedCell[]) => void,
): void {
  const plan = planPaste(text, table, at, hasDecimalComma())
  if (!plan.ok) {
    const { code, line, text } = plan.problem
    return toast(`${t.labPaste.refused} ${t.labPaste.problems[code](line, quoted(text))}`)
  }
  void lab.edit((draft) => apply(draft, plan.cells))
  const pasted = t.labPaste.pasted(plan.cells.filter(({ value }) => value !== '').length)
  toast(plan.heading ? `${pasted} ${t.labPaste.skipped(quoted(plan.heading))}` : pasted)
}

/** Fills a list whose columns are `keys`, and adds rows as they are needed. Empty rows at the end add none. */
export function fillList<Key extends string>(
  list: Record<Key, FieldValue>[],
  keys: readonly Key[],
  cells: readonly PastedCell[],
): void {
  const lastRow = cells.findLast(({ value }) => value !== '')?.row ?? -1
  for (const { row, column, value } of cells.filter(({ row }) => row <= lastRow)) {
    list[row] ??= recordOf(keys, () => '')
    list[row][keys[column]] = value
  }
}
