<!-- @component Two people's score on the felt: in this match, and in all the duels that they have played. -->
<script lang="ts">
  import { winsNeeded } from '../../../shared/table/results'
  import { other, type Seat } from '../../../shared/table/seats'
  import type { TableView } from '../../../shared/table/types'
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import type { SeatLabels } from '../../table/seat-labels'
  import Avatar from '../../ui/Avatar.svelte'

  const { table, labels }: { table: TableView; labels: SeatLabels } = $props()
  const { length, series, lifetime, headStart } = $derived(table)
  const nameOf = (seat: Seat): string => labels.occupants[seat].name
</script>

<table aria-label={t.hotseat.score}>
  <thead>
    <tr>
      <td></td>
      {#if length}<th>{t.hotseat.bestOf(length)}</th>{/if}
      <th>{t.hotseat.allTime}</th>
    </tr>
  </thead>
  <tbody>
    <!-- The far seat comes first, as on the table. -->
    {#each [other(labels.near), labels.near] as seat (seat)}
      <tr>
        <th scope="row" title={nameOf(seat)}>
          <Avatar face={labels.occupants[seat].face} size={2.2} /><span class="spoken">{nameOf(seat)}</span>
        </th>
        {#if length}
          <td>
            <span class="spoken">{t.hotseat.duelsWon(series.wins[seat])}</span>
            {#each { length: winsNeeded(length) }, win}<i class={[win < series.wins[seat] && 'won']}
              ></i>{/each}
          </td>
        {/if}
        <td class="title">{number(lifetime?.[seat === 0 ? 'wins' : 'losses'] ?? 0)}</td>
      </tr>
    {/each}
  </tbody>
</table>
{#if headStart && !table.settled}<p>
    {t.hotseat.hasHeadStart(nameOf(headStart.seat), headStart.points)}
  </p>{/if}

<style>
  table {
    margin-inline: auto;
    border-spacing: 0.55em 0.1em;
    text-align: center;
  }

  thead th,
  p {
    color: var(--on-felt);
    font-size: max(11px, 0.75em);
    font-weight: 400;
    line-height: 1.2;
  }

  p {
    text-align: center;
    overflow-wrap: anywhere;
  }

  tbody th {
    padding: 0;
    line-height: 0;
  }

  td {
    white-space: nowrap;
  }

  .title {
    color: var(--gold-light);
    font-size: 1.2em;
  }

  i {
    display: inline-block;
    width: 0.65em;
    height: 0.65em;
    margin-inline: 0.08em;
    border: var(--hair) solid var(--gold);
    border-radius: 50%;
  }

  .won {
    background: var(--gold);
  }
</style>
