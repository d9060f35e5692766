<script lang="ts">
  import type { ContestSummary } from '../../../shared/arena/contests'
  import type { Edge } from '../../../shared/arena/types'
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import EdgeGauge from '../EdgeGauge.svelte'
  import { pointsText } from '../headline-text'
  import { edgeText, intervalText } from '../verdict-text'
  import { anchorOf } from './names'

  /** A bot that is further out than this is left off the gauge, or all the others would be one dot. */
  const MAX_TO_MEDIAN = 4

  const { summary, names }: { summary: ContestSummary; names: string[] } = $props()
  const { standings, crossTable } = $derived(summary)
  const hasPlayed = (contestant: number): boolean => crossTable[contestant].some(Boolean)
  const reachOf = ({ low, high }: Edge): number => Math.max(-low, high)
  const maxEdge = $derived.by(() => {
    const played = standings.filter(({ contestant }) => hasPlayed(contestant))
    const reaches = played.map(({ edge }) => reachOf(edge)).sort((a, b) => a - b)
    const median = reaches[Math.floor(reaches.length / 2)]
    return reaches.findLast((reach) => reach <= MAX_TO_MEDIAN * median) || 1
  })
</script>

<section id="standings" class="sheet stack">
  <h2>{t.arena.standings}</h2>
  <p class="quiet small">{t.arena.edgeNote} {t.report.meanEdgeNote}</p>
  <div class="scrolls">
    <table class="figures">
      <thead>
        <tr>
          <th class="place">{t.report.place}</th>
          <th class="name">{t.arena.bot}</th>
          <th>{t.arena.points}</th>
          <th>{t.arena.edge}</th>
          <th>{t.arena.interval}</th>
          <td class="gauge"></td>
          <th>{t.arena.faults}</th>
        </tr>
      </thead>
      <tbody>
        {#each standings as row (row.contestant)}
          {const { place, contestant, edge, faults } = $derived(row)}
          <tr>
            <td class={['place', place === 1 && 'first']}>{place}</td>
            <th scope="row" class="name"><a href="#{anchorOf(contestant)}">{names[contestant]}</a></th>
            <td><b>{pointsText(row, summary)}</b></td>
            {#if hasPlayed(contestant)}
              <td>{edgeText(edge.value, edge)}</td>
              <td class="quiet small">{intervalText(edge)}</td>
              <td class="gauge">
                {#if reachOf(edge) <= maxEdge}
                  <EdgeGauge {edge} {maxEdge} />
                {:else}
                  <p class={['quiet', edge.value < 0 && 'below']} aria-hidden="true">
                    {edge.value < 0 ? '←' : '→'}
                  </p>
                {/if}
              </td>
            {:else}
              <td colspan="3" class="quiet small name">{t.report.noMatches}</td>
            {/if}
            <td class={faults > 0 ? 'bad' : 'quiet'}>{number(faults)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</section>

<style>
  .scrolls {
    overflow-x: auto;
  }

  table.figures {
    white-space: nowrap;

    tbody :is(th, td) {
      padding-block: 0.25em;
    }

    .name {
      min-width: 8rem;
      overflow-wrap: anywhere;
      text-align: left;
      white-space: normal;
    }

    td.place {
      color: var(--quiet);
      font-weight: 700;
    }

    td.first {
      color: var(--gold-dark);
    }
  }

  a,
  b {
    font-weight: 600;
  }

  .place {
    width: 3.5rem;
  }

  .gauge {
    --ivory: var(--lapis);

    width: 28%;
  }

  .below {
    text-align: left;
  }
</style>
