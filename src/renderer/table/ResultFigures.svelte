<!-- @component The figures of a result: the games won in a match, or by how much a single game was won. -->
<script lang="ts">
  import { other, type Seat } from '../../shared/table/seats'
  import type { TableView } from '../../shared/table/types'
  import { gameMessages, t } from '../locales'
  import Shortened from '../ui/Shortened.svelte'
  import { figuresByName, type SeatLabels } from './seat-labels'

  const { table, labels }: { table: TableView; labels: SeatLabels } = $props()
  const { inMatch, series, ending } = $derived(table)
  const { resultUnit, result } = $derived(gameMessages(table.game))
  const nameOf = (seat: Seat): string => labels.occupants[seat].name
</script>

{#if inMatch}
  <p class="figures">
    <span class="clipped"><Shortened text={nameOf(labels.near)} /></span>
    <b class="title">{series.wins[labels.near]} : {series.wins[other(labels.near)]}</b>
    <span class="clipped"><Shortened text={nameOf(other(labels.near))} /></span>
    <small class="quiet">{resultUnit}</small>
  </p>
  <!-- The result lies over the hands that decided it. -->
  {#if ending && !ending.conceded}
    <p>{(result?.lastGame ?? t.table.lastTotals)(figuresByName(labels, ending.points))}</p>
  {/if}
{:else if ending && result}
  <p class="single">
    {#if ending.winner !== null && !ending.conceded}
      <b class="title">{result.margin(Math.abs(ending.points[0] - ending.points[1]))}</b>
    {/if}
    <span class="quiet">{result.points(figuresByName(labels, ending.points))}</span>
  </p>
{/if}

<style>
  .figures {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 0 1em;
    width: 100%;
    text-align: left;

    > :first-child {
      text-align: right;
    }

    b {
      font-size: 2.1em;
    }

    small {
      grid-column: 1 / -1;
      text-align: center;
    }
  }

  .single {
    display: grid;

    b {
      margin-top: -0.55em;
      font-size: 1.5em;
    }

    span {
      font-size: max(11px, 0.9em);
    }
  }
</style>
