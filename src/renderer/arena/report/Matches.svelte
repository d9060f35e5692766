<!-- @component One bot's result against each opponent, in the order of the standings. -->
<script lang="ts">
  import type { ContestSummary } from '../../../shared/arena/contests'
  import { OUTCOMES } from '../../../shared/table/tally'
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import { edgeText, intervalText, toneOf } from '../verdict-text'
  import { anchorOf } from './names'

  interface Props {
    summary: ContestSummary
    names: string[]
    contestant: number
  }

  const { summary, names, contestant }: Props = $props()
  const matches = $derived(
    summary.standings.flatMap(({ contestant: opponent }) => {
      const outcome = summary.crossTable[contestant][opponent]
      return outcome ? [{ opponent, outcome }] : []
    }),
  )
</script>

{#if matches.length === 0}
  <p class="quiet">{t.report.noMatches}</p>
{:else}
  <table class="figures small matches">
    <thead>
      <tr>
        <th>{t.report.opponent}</th>
        <th>{t.report.result}</th>
        <th>{t.arena.edge}</th>
        <th>{t.arena.interval}</th>
        <th>{t.report.tally}</th>
      </tr>
    </thead>
    <tbody>
      {#each matches as { opponent, outcome } (opponent)}
        <tr>
          <th scope="row"><a href="#{anchorOf(opponent)}">{names[opponent]}</a></th>
          <td class={toneOf(outcome)}>
            {outcome.level ? t.report.level : t.report.results[outcome.verdict]}
          </td>
          <td>{edgeText(outcome.edge.value, outcome.edge)}</td>
          <td class="quiet">{intervalText(outcome.edge)}</td>
          <td class="quiet">{OUTCOMES.map((each) => number(outcome[each])).join(' / ')}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  /* Global, so that thousands of cells need no class of their own. */
  table.matches :global {
    th,
    td {
      padding: 0.25em 0.4em;
    }

    tr > :first-child {
      padding-left: 0;
    }

    tr > :nth-child(2) {
      text-align: left;
    }

    tbody th {
      min-width: 5rem;
      overflow-wrap: anywhere;
    }

    td {
      white-space: nowrap;
    }
  }
</style>
