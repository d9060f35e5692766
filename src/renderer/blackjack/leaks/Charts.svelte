<!-- @component A bot's choices by its total and the opponent's up card, beside Hard's. -->
<script lang="ts">
  import { UP_CARDS, type ChartRow } from '../../../shared/blackjack/leaks'
  import { t } from '../../locales'
  import { chartLines, markOf } from './chart-lines'
  import { upCardText } from './leaks-text'

  /** `hardOnly` leaves a strategy chart, with no bot to compare. */
  const { chart, hardOnly = false }: { chart: readonly ChartRow[]; hardOnly?: boolean } = $props()
  const sides = $derived(hardOnly ? (['hard'] as const) : (['bot', 'hard'] as const))
  const lines = $derived(chartLines(chart))
  const words = $derived(t.blackjackLeaks)
  const legend = $derived([
    markOf(1),
    markOf(0),
    { ...markOf(0.4), meaning: words.legend.mixed },
    ...(hardOnly ? [] : [{ ...markOf(0), costly: true, meaning: words.legend.costly }, markOf(null)]),
  ])
</script>

<div class="charts">
  {#each sides as side (side)}
    <table>
      <caption><b class="title">{words.charts[side]}</b> <span class="quiet">{words.upCard}</span></caption>
      <thead>
        <tr>
          <th scope="col">{words.total}</th>
          {#each UP_CARDS as upCard (upCard)}<th scope="col">{upCardText(upCard)}</th>{/each}
        </tr>
      </thead>
      {#each [false, true] as soft (soft)}
        <tbody>
          <tr>
            <th scope="rowgroup" colspan={UP_CARDS.length + 1}>{words.totals[soft ? 'soft' : 'hard']}</th>
          </tr>
          {#each lines.filter((line) => line.soft === soft) as line (line.points)}
            <tr>
              <th scope="row" aria-label={soft ? words.softTotals(line.points) : undefined}>{line.points}</th>
              {#each line[side] as { kind, text, meaning, costly }, column (column)}
                <td class={[kind, { costly }]} aria-label={meaning} title={costly ? meaning : undefined}>
                  {text}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      {/each}
    </table>
  {/each}
  <ul class="quiet small" aria-hidden="true">
    {#each legend as { kind, text, meaning, costly } (meaning)}
      <li><i class={[kind, { costly }]}>{text}</i>{meaning}</li>
    {/each}
  </ul>
</div>

<style>
  .charts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 0.9rem;
    break-inside: avoid;
  }

  /* Any narrower, and the shares would run together, so the second chart goes below. */
  table {
    flex: 1 26em;
    width: 100%;
    table-layout: fixed;
    border-spacing: 1px;
    font-size: max(11px, 0.74rem);
    line-height: 1.6;
    text-align: center;
    white-space: nowrap;
  }

  caption {
    text-align: left;

    b {
      display: block;
      font-size: 1.05rem;
    }

    span {
      display: block;
      padding-left: 3.6em;
      text-align: center;
    }
  }

  th,
  td {
    padding: 0;
  }

  th {
    font-weight: 600;

    &:first-child {
      width: 3.6em;
      text-align: left;
    }
  }

  thead th:first-child,
  th[scope='rowgroup'] {
    color: var(--quiet);
    font-weight: 400;
  }

  th[scope='rowgroup'] {
    padding-top: 0.3em;
  }

  td,
  i {
    border-radius: 0.2rem;
    color: var(--text);
  }

  .hit {
    background: color-mix(in srgb, var(--defence) 26%, var(--panel));
  }

  .stand {
    background: color-mix(in srgb, var(--gold) 26%, var(--panel));
  }

  .mixed {
    background: var(--raised);
    font-size: max(11px, 0.88em);
    letter-spacing: -0.06em;
  }

  .unmet {
    color: var(--quiet);
  }

  .costly {
    outline: 0.12rem solid var(--bad);
    outline-offset: -0.12rem;
    font-weight: 700;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    width: 100%;
    gap: 0.3rem 0.9rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }

  i {
    width: 1.9rem;
    font-style: normal;
    line-height: 1.2rem;
    text-align: center;
  }
</style>
