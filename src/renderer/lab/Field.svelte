<!-- @component A field for a number, which shows its own problem and whether it has been changed. -->
<script lang="ts">
  import { MAX_FIELD_LENGTH, type FieldValue } from '../../shared/lab/draft'
  import { readNumber, type NumberKind } from '../../shared/platform/read-number'
  import { number } from '../locales/format'
  import { hasDecimalComma } from './figures'
  import { lab } from './lab.svelte'
  import { problemText, type FieldProblem } from './problem-text'

  interface Props {
    label: string
    value: FieldValue
    onchange(entry: FieldValue): unknown
    /** Takes a paste of several cells from a spreadsheet. */
    onpaste?(text: string): unknown
    problem?: FieldProblem
    /** What the pinned or the shipped machine has here. */
    baseline?: number
    kind?: Exclude<NumberKind, 'fraction'>
    grouped?: boolean
    placeholder?: string
    /** Shown after the field. */
    note?: string
  }

  const {
    label,
    value,
    onchange,
    onpaste,
    problem,
    baseline,
    kind = 'decimal',
    grouped = false,
    placeholder,
    note,
  }: Props = $props()
  const id = $props.id()

  /** While the player types, the text is left as typed, unless an undo or a paste changes the value. */
  let typed = $state<string>()
  const percentage = $derived(kind === 'percentage')
  const changed = $derived(baseline !== undefined && baseline !== (value || 0))
  const inPercent = $derived(
    percentage && problem?.code === 'too-big'
      ? { ...problem, params: { most: problem.params.most * 100 } }
      : problem,
  )

  function format(entry: FieldValue): string {
    if (typeof entry === 'string') return entry
    // Removes the floating-point error of multiplying by 100.
    const shown = percentage ? +(entry * 100).toPrecision(15) : entry
    return number(shown, { useGrouping: grouped, maximumSignificantDigits: 21 })
  }

  function read(text: string): FieldValue {
    return readNumber(text, kind, hasDecimalComma()) ?? text.trim()
  }

  function onInput(text: string): void {
    typed = text
    onchange(read(text))
  }

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? ''
    // A single cell ends with a line break too, and is pasted as any text is.
    if (!onpaste || !/[\t\r\n]/.test(text.replace(/\r?\n$/, ''))) return
    event.preventDefault()
    onpaste(text)
  }
</script>

<div class="field" title={note}>
  <input
    type="text"
    inputmode="decimal"
    maxlength={MAX_FIELD_LENGTH}
    class={{ changed }}
    aria-label={label}
    aria-invalid={!!problem}
    aria-describedby={problem && id}
    title={changed ? lab.baselineText(format(baseline ?? 0)) : undefined}
    {placeholder}
    value={typed !== undefined && read(typed) === value ? typed : format(value)}
    oninput={(event) => onInput(event.currentTarget.value)}
    onpaste={onPaste}
    onfocus={(event) => event.currentTarget.select()}
    onblur={() => (typed = undefined)}
  />
  {#if percentage || note !== undefined}<span class="quiet small">{percentage ? '%' : note}</span>{/if}
  {#if inPercent}<p class="problem small" {id} role="alert">{problemText(inPercent)}</p>{/if}
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }

  input[type='text'] {
    width: 100%;
    min-height: var(--field-height, 2.4em);
    padding: 0 0.5em;
    text-align: right;
    outline-offset: 0;

    &[aria-invalid='true'] {
      outline-color: var(--bad);
    }

    &::placeholder {
      color: var(--quiet);
    }
  }

  /* A corner is marked, so that a change does not show by colour alone. */
  input.changed[aria-invalid='false'] {
    border-color: var(--gold-dark);
    background: linear-gradient(135deg, var(--gold) 0.45em, var(--ground) 0);
    color: var(--gold-light);
  }

  span {
    display: var(--note-display, block);
    width: var(--note-width, auto);
    padding-left: 0.45em;
    text-align: left;
    white-space: nowrap;
  }

  p {
    grid-column: 1 / -1;
    /* The message wraps inside the field's width, and never widens it. */
    contain: inline-size;
    padding: 0.15em 0;
    line-height: 1.2;
    text-align: left;
  }
</style>
