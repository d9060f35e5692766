<!-- @component Every face with its pay, and its weight on each of the four reels. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import type { FieldValue, MachineDraft } from '../../../shared/lab/draft'
  import {
    BONUS_OF,
    COLUMNS,
    FACES,
    isBonus,
    isPrize,
    type Column,
    type Face,
  } from '../../../shared/slots/faces'
  import { MODES } from '../../../shared/slots/machine'
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import SlotSymbol from '../../slots/SlotSymbol.svelte'
  import Panel from '../../ui/Panel.svelte'
  import Field from '../Field.svelte'
  import { amount, fineShare, sumFields } from '../figures'
  import { lab } from '../lab.svelte'
  import { problemText } from '../problem-text'
  import { paste } from './paste'
  import type { PasteTable, Place } from './pasted-cells'

  const REELS = MODES.flatMap((mode) =>
    COLUMNS.map((column) => ({ mode, column, path: `${mode}.${column}` })),
  )

  const totals = $derived(REELS.map(({ mode, column }) => sumFields(Object.values(lab.draft[mode][column]))))

  const lands = (face: Face, column: Column): boolean => !isBonus(face) || face === BONUS_OF[column]

  /** The pays are column 0, and the reels follow. */
  const TABLE: PasteTable = {
    rows: FACES.length,
    columns: ['decimal', ...REELS.map(() => 'weight' as const)],
    hasField: (row, column) =>
      column === 0 ? !isBonus(FACES[row]) : lands(FACES[row], REELS[column - 1].column),
    rowNamed: (name) =>
      FACES.findIndex((face) => [face, t.slots.faces[face]].some((known) => plain(known) === plain(name))),
  }

  const plain = (name: string): string =>
    name
      .toLowerCase()
      .replace(/[\s_-]/g, '')
      .replaceAll('ё', 'е')

  /** An empty weight leaves its face off the reel. */
  function set(draft: MachineDraft, { row, column }: Place, entry: FieldValue): void {
    const face = FACES[row]
    if (column === 0) return void Reflect.set(draft[isPrize(face) ? 'prizes' : 'pays'], face, entry)
    const weights = draft[REELS[column - 1].mode][REELS[column - 1].column]
    if (entry === '') Reflect.deleteProperty(weights, face)
    else weights[face] = entry
  }

  function handlers(face: Face, column: number): Pick<ComponentProps<typeof Field>, 'onchange' | 'onpaste'> {
    const at = { row: FACES.indexOf(face), column }
    return {
      onchange: (entry) => lab.type((draft) => set(draft, at, entry)),
      onpaste: (text) =>
        paste(text, TABLE, at, (draft, cells) => cells.forEach((cell) => set(draft, cell, cell.value))),
    }
  }
</script>

{#snippet pay(face: Exclude<Face, 'BONUS' | 'RA'>)}
  {const table = $derived(isPrize(face) ? 'prizes' : 'pays')}
  <Field
    label={t.lab.payField(t.slots.faces[face])}
    value={Reflect.get(lab.draft[table], face)}
    baseline={Reflect.get(lab.baseline[table], face)}
    note={isPrize(face) ? t.lab.inCredits : t.lab.timesBet}
    problem={lab.problemAt(`${table}.${face}`)}
    {...handlers(face, 0)}
  />
{/snippet}

<Panel title={t.lab.reelsTitle}>
  {#snippet extra()}<p class="quiet small">{t.lab.reelsNote} {t.labPaste.hint}</p>{/snippet}
  <div class="sheet" data-machine>
    <table>
      <thead class="small">
        <tr>
          <th rowspan="2" class="face">{t.lab.face}</th>
          <th rowspan="2" class="pay">{t.lab.pays}</th>
          {#each MODES as mode (mode)}<th colspan="2" class="mode"><div>{t.lab.modes[mode]}</div></th>{/each}
        </tr>
        <tr>
          {#each REELS as { column, path } (path)}<th>{t.lab.columns[column]}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each FACES as face (face)}
          <tr>
            <th scope="row" class="clipped"><SlotSymbol {face} /> {t.slots.faces[face]}</th>
            <td class="pay">
              {#if !isBonus(face)}{@render pay(face)}{/if}
            </td>
            {#each REELS as reel, index (reel.path)}
              {const weight = $derived(lab.draft[reel.mode][reel.column][face])}
              <td>
                {#if lands(face, reel.column)}
                  <Field
                    label={t.lab.weightField(
                      t.slots.faces[face],
                      t.lab.modes[reel.mode],
                      t.lab.columns[reel.column],
                    )}
                    value={weight ?? ''}
                    placeholder="0"
                    baseline={lab.baseline[reel.mode][reel.column][face] ?? 0}
                    note={amount(weight) > 0 ? fineShare(amount(weight) / totals[index]) : ''}
                    problem={lab.problemAt(`${reel.path}.${face}`)}
                    {...handlers(face, index + 1)}
                  />
                {/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colspan="2" class="quiet">{t.lab.total}</th>
          {#each REELS as { path }, index (path)}
            {const problem = $derived(lab.problemAt(path))}
            <td>
              {#if problem}
                <p class="problem small" role="alert">{problemText(problem)}</p>
              {:else}
                <p class="quiet total clipped">{number(totals[index], { useGrouping: false })}</p>
              {/if}
            </td>
          {/each}
        </tr>
      </tfoot>
    </table>
  </div>
</Panel>

<style>
  table {
    --field-height: 1.8rem;
    --note-width: 3.7rem;

    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  .sheet {
    container-type: inline-size;
  }

  /* A small window has room for the weights alone. Their chances are then tooltips. */
  @container (width < 48rem) {
    table {
      --note-width: 0rem;
      --note-display: none;
    }
  }

  th,
  td {
    padding: 0.13rem 0 0.13rem 0.2rem;
    font-weight: 400;
    text-align: left;
    vertical-align: top;
  }

  thead th {
    color: var(--quiet);
    vertical-align: bottom;
  }

  tbody th {
    line-height: 1.75rem;
  }

  tbody tr:focus-within th {
    color: var(--gold-light);
  }

  .face {
    width: 10.9rem;
  }

  .pay {
    --note-width: 4.6em;
    --note-display: block;

    width: 8.7rem;
  }

  .mode div {
    margin-right: 0.5rem;
    border-bottom: var(--hair) solid var(--line);
    color: var(--text);
    font-weight: 600;
  }

  .total {
    padding-right: calc(var(--note-width) + 0.5em);
    text-align: right;
  }
</style>
