<!-- @component Every bot against every other. It scrolls under its headings, and a large one prints only signs. -->
<script lang="ts">
  import type { ContestSummary } from '../../../shared/arena/contests'
  import { isForfeit, type MatchOutcome } from '../../../shared/arena/types'
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import Shortened from '../../ui/Shortened.svelte'
  import { toneOf } from '../verdict-text'
  import { anchorOf } from './names'

  /** More columns than this leave no room for figures on a sheet of paper. */
  const MAX_PRINTED_FIGURES = 26

  const { summary, names }: { summary: ContestSummary; names: string[] } = $props()
  const { standings, crossTable } = $derived(summary)
  const cells = $derived(crossTable.flatMap((row, a) => row.filter((_, b) => a !== b)))

  function figure(edge: number): string {
    const digits = Math.abs(edge) < 0.0995 ? 1 : 0
    const options = { minimumFractionDigits: digits, maximumFractionDigits: digits }
    return number(100 * edge, { signDisplay: 'always', ...options }).replace('-', '−')
  }

  function cellText(outcome: MatchOutcome): string {
    const tone = toneOf(outcome)
    if (isForfeit(outcome)) return (tone === 'good' ? '+' : '−') + t.report.forfeitLetter
    return tone === 'even' ? '≈' : figure(outcome.edge.value)
  }
</script>

<section class={['sheet stack', standings.length > MAX_PRINTED_FIGURES && 'dense']}>
  <h2 id="cross-table">{t.arena.crossTable}</h2>
  <ul class="quiet small">
    <li class="figures">{t.report.crossNote}</li>
    <li><i class="good">{figure(0.025)}</i>{t.report.crossLegend.good}</li>
    <li><i class="bad">{figure(-0.025)}</i>{t.report.crossLegend.bad}</li>
    <li><i class="even">≈</i>{t.report.crossLegend.even}</li>
    {#if cells.some((cell) => cell && isForfeit(cell))}
      <li class="figures"><i>±{t.report.forfeitLetter}</i>{t.report.crossLegend.forfeit}</li>
    {/if}
    {#if cells.includes(null)}<li><i>·</i>{t.report.crossLegend.unplayed}</li>{/if}
  </ul>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div role="region" aria-labelledby="cross-table" tabindex="0">
    <table style:--columns={standings.length}>
      <thead>
        <tr>
          <td></td>
          {#each standings as { contestant } (contestant)}
            <th scope="col" title={names[contestant]}>
              <span class="clipped"><Shortened text={names[contestant]} /></span>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each standings as { contestant, place } (contestant)}
          <tr>
            <th scope="row" class="clipped" title={names[contestant]}>
              <span class="quiet">{place}</span><a href="#{anchorOf(contestant)}">
                <Shortened text={names[contestant]} />
              </a>
            </th>
            {#each standings as column (column.contestant)}
              {const cell = $derived(crossTable[contestant][column.contestant])}
              {#if cell}
                <td class={toneOf(cell)}>{cellText(cell)}</td>
              {:else if column.contestant === contestant}
                <td class="self"></td>
              {:else}
                <td>·</td>
              {/if}
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</section>

<style>
  ul,
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 1.1rem;
  }

  li {
    gap: 0.4rem;
  }

  i {
    min-width: 2.5rem;
    outline: var(--hair) solid var(--raised);
    font-style: normal;
    text-align: center;
  }

  div {
    max-height: 95vh;
    overflow: auto;
  }

  table {
    --names: 10rem;

    width: calc(var(--names) + var(--columns) * 2.7rem);
    table-layout: fixed;
    border-spacing: 0;
    font-size: 0.8rem;
    text-align: center;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0.2rem 0;
    border: solid var(--panel);
    border-width: 0 1px 1px 0;
    font-weight: 500;
  }

  th,
  thead td {
    position: sticky;
    background: var(--panel);
  }

  thead :is(th, td) {
    top: 0;
    z-index: 1;
    border-bottom-color: var(--line);
    vertical-align: bottom;
  }

  thead td {
    left: 0;
    z-index: 2;
    width: var(--names);
  }

  thead span {
    display: inline-block;
    max-height: 7.5rem;
    padding-top: 0.2rem;
    vertical-align: bottom;
    writing-mode: vertical-rl;
    rotate: 180deg;
  }

  tbody th {
    left: 0;
    padding-right: 0.4rem;
    border-right-color: var(--line);
    text-align: left;

    span {
      display: inline-block;
      width: 1.9em;
    }

    a {
      display: inline-block;
      max-width: calc(100% - 1.9em);
    }
  }

  tbody tr:hover th {
    background: var(--gold-light);
  }

  .good {
    --sign: '+';

    background: #d5ede2;
  }

  .bad {
    --sign: '−';

    background: #fae0d6;
  }

  .even {
    --sign: '≈';

    background: var(--ground);
  }

  .self {
    background: var(--line);
  }

  @media print {
    section {
      break-inside: avoid;
    }

    div {
      max-height: none;
      overflow: visible;
    }

    table {
      --names: 7rem;

      max-width: 100%;
      width: min(100%, var(--names) + var(--columns) * 3rem);
      font-size: 0.68rem;
    }

    th,
    thead td {
      position: static;
    }

    .dense {
      table {
        font-size: 0.62rem;
        line-height: 1.15;
      }

      th,
      td {
        padding-block: 0.08rem;
      }

      .figures {
        display: none;
      }

      .good,
      .bad,
      .even {
        font-size: 0;

        &::before {
          content: var(--sign);
          font-size: 0.62rem;
        }
      }
    }
  }
</style>
