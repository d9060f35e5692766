<script lang="ts">
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import Avatar from '../../ui/Avatar.svelte'
  import Panel from '../../ui/Panel.svelte'
  import Shortened from '../../ui/Shortened.svelte'
  import { botLabelOf } from '../contest-text'
  import EdgeGauge from '../EdgeGauge.svelte'
  import { pointsText } from '../headline-text'
  import { edgeText, intervalText } from '../verdict-text'
  import type { ResultsView } from './results-view.svelte'

  const { results }: { results: ResultsView } = $props()
  const { game, contestants, standings } = $derived(results.summary)
  const maxEdge = $derived(Math.max(...standings.flatMap(({ edge }) => [-edge.low, edge.high])))
</script>

<Panel title={t.arena.standings}>
  <table class="figures">
    <thead>
      <tr>
        <th>{t.arena.bot}</th>
        <th>{t.arena.points}</th>
        <th>{t.arena.edge}</th>
        <th>{t.arena.interval}</th>
        <td class="gauge"></td>
        <th>{t.arena.faults}</th>
      </tr>
    </thead>
    <tbody>
      {#each standings as row (row.contestant)}
        {const { name, face } = $derived(botLabelOf(game, contestants[row.contestant]))}
        <tr title={t.arena.tallySummary(row)}>
          <th scope="row">
            <div class="who">
              <span class={['place title', row.place === 1 && 'first']}>{row.place}</span>
              <Avatar {face} size={1.7} />
              <button
                class="name clipped"
                data-focus="bot {row.contestant}"
                onclick={() => results.openEntrant(row.contestant)}
              >
                <Shortened text={name} />
              </button>
            </div>
          </th>
          <td>{pointsText(row, results.summary)}</td>
          <td>{edgeText(row.edge.value, row.edge)}</td>
          <td class="quiet small">{intervalText(row.edge)}</td>
          <td><EdgeGauge edge={row.edge} {maxEdge} /></td>
          <td>
            {#if row.faults > 0}
              <button
                class="link"
                aria-label={t.arena.faultsOf(name, row.faults)}
                onclick={() => results.openEntrant(row.contestant)}
              >
                {number(row.faults)}
              </button>
            {:else}
              <span class="quiet">0</span>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="quiet small">{t.arena.standingsNote}</p>
</Panel>

<style>
  table {
    white-space: nowrap;
  }

  .who {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    max-width: 15rem;
  }

  .place {
    flex: 0 0 1.3em;
    color: var(--quiet);
    font-size: 1.15em;
  }

  .name {
    color: var(--text);
    outline-offset: -0.1rem;
    text-decoration: underline dotted var(--quiet);
    text-underline-offset: 0.25em;

    &:hover {
      color: var(--gold-light);
    }
  }

  .first {
    color: var(--gold-light);
  }

  .gauge {
    width: 24%;
  }
</style>
