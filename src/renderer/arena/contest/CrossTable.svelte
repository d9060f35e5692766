<!-- @component Every bot against every other, in the order of the standings. A cell opens its match. -->
<script lang="ts">
  import { isForfeit } from '../../../shared/arena/types'
  import { t } from '../../locales'
  import Panel from '../../ui/Panel.svelte'
  import Shortened from '../../ui/Shortened.svelte'
  import { botLabelOf } from '../contest-text'
  import { edgeText, intervalText, shortIntervalText, signOf, toneOf, verdictText } from '../verdict-text'
  import Pager from './Pager.svelte'
  import type { ResultsView } from './results-view.svelte'

  const MAX_COLUMNS = 7

  const { results }: { results: ResultsView } = $props()
  const { game, contestants, standings, crossTable } = $derived(results.summary)
  const names = $derived(contestants.map((contestant) => botLabelOf(game, contestant).name))
  const rows = $derived(standings.map(({ contestant }) => contestant))
  const size = $derived(Math.ceil(rows.length / Math.ceil(rows.length / MAX_COLUMNS)))
  const columns = $derived(rows.slice(results.crossPage * size, (results.crossPage + 1) * size))
</script>

<Panel title={t.arena.crossTable}>
  {#snippet extra()}<Pager bind:page={results.crossPage} {size} total={rows.length} />{/snippet}
  <p class="quiet small">{t.arena.crossNote}</p>
  <table class="small">
    <thead>
      <tr>
        <td></td>
        {#each columns as column (column)}<th class="clipped" title={names[column]}>
            <Shortened text={names[column]} />
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row)}
        <tr>
          <th class="clipped" scope="row" title={names[row]}><Shortened text={names[row]} /></th>
          {#each columns as column (column)}
            {const cell = $derived(crossTable[row][column])}
            <td>
              {#if cell}
                {const { edge } = $derived(cell)}
                <button
                  class={toneOf(cell)}
                  title={t.arena.verdictWithInterval(
                    verdictText(cell, names[row], names[column]),
                    intervalText(edge),
                  )}
                  data-focus="{row} {column}"
                  onclick={() => results.openMatch([row, column])}
                >
                  <b>
                    {signOf(cell)}
                    {isForfeit(cell) ? t.arena.forfeit : edgeText(edge.value, edge)}
                  </b>
                  <span>{shortIntervalText(edge)}</span>
                </button>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Panel>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 0.15rem;
  }

  th {
    padding-inline: 0.2rem;
    font-weight: 500;

    &[scope='row'] {
      text-align: left;
    }
  }

  thead {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--panel);
  }

  td {
    padding: 0;
  }

  tbody td {
    border-radius: 0.4rem;
    background: var(--ground);
  }

  button {
    display: grid;
    width: 100%;
    padding-block: 0.3rem;
    border: var(--hair) solid transparent;
    border-radius: 0.4rem;
    background: color-mix(in srgb, var(--tone) 14%, var(--panel));
    white-space: nowrap;

    &:hover {
      border-color: var(--tone);
    }
  }

  b {
    color: var(--tone);
    font-weight: 600;
  }

  span {
    font-size: 0.86em;
    letter-spacing: -0.02em;
    opacity: 0.8;
  }
</style>
