<!-- @component A field for a number, which shows its own problem and whether it has been changed. -->
<script lang="ts">
  import { MAX_FIELD_LENGTH, type FieldValue } from '../../shared/lab/draft'
  import { readNumber, type NumberKind } from '../../shared/platform/read-number'
  import { t } from '../locales'
  import { number } from '../locales/format'
  import { problemText, type FieldProblem } from './problem-text'

  interface Props {
    label: string
    value: FieldValue
    onchange(entry: FieldValue): unknown
    problem?: FieldProblem
    /** What the shipped machine has here. */
    shipped?: number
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
    problem,
    shipped,
    kind = 'decimal',
    grouped = false,
    placeholder,
    note,
  }: Props = $props()
  const id = $props.id()

  /** While the player types, the text is left as typed. */
  let typed = $state<string>()
  const percentage = $derived(kind === 'percentage')
  const changed = $derived(shipped !== undefined && shipped !== (value || 0))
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

  function onInput(text: string): void {
    typed = text
    onchange(readNumber(text, kind, number(0.5).includes(',')) ?? text.trim())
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
    title={changed ? t.lab.shipped(format(shipped ?? 0)) : undefined}
    {placeholder}
    value={typed ?? format(value)}
    oninput={(event) => onInput(event.currentTarget.value)}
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
