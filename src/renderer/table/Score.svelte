<!-- @component The running score of a run of rematches. A match shows its score on the felt. -->
<script lang="ts">
  import { other } from '../../shared/table/seats'
  import type { TableView } from '../../shared/table/types'
  import { t } from '../locales'
  import Panel from '../ui/Panel.svelte'
  import Shortened from '../ui/Shortened.svelte'
  import type { SeatLabels } from './seat-labels'

  const { table, labels }: { table: TableView; labels: SeatLabels } = $props()
  const { wins, draws } = $derived(table.series)
</script>

{#if !table.inMatch && wins[0] + wins[1] + draws > 0}
  <Panel title={t.table.score}>
    {#snippet extra()}
      {#if draws > 0}<span class="quiet small">{t.table.draws(draws)}</span>{/if}
    {/snippet}
    <p>
      <span class="clipped"><Shortened text={labels.occupants[labels.near].name} /></span>
      <b class="title">{wins[labels.near]} : {wins[other(labels.near)]}</b>
      <span class="clipped"><Shortened text={labels.occupants[other(labels.near)].name} /></span>
    </p>
  </Panel>
{/if}

<style>
  p {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 0.6rem;
  }

  b {
    color: var(--gold);
    font-size: 1.4rem;
  }

  span:last-child {
    text-align: right;
  }
</style>
