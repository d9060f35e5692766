<!-- @component "Was I unlucky?": a lifetime's results, split into luck and the two sides' mistakes. -->
<script lang="ts">
  import type { GameId } from '../../shared/games'
  import { sum } from '../../shared/platform/collections'
  import { CAUSES, luckOf, ONE_WIN, type Cause } from '../../shared/stats/categories'
  import type { Figures } from '../../shared/stats/totals-schema'
  import { appState } from '../app/app-state.svelte'
  import { gameMessages, t } from '../locales'
  import { fixed, number } from '../locales/format'
  import LineChart from '../ui/charts/LineChart.svelte'
  import Meter from '../ui/Meter.svelte'
  import Panel from '../ui/Panel.svelte'
  import { countAxis, runningSum, signed } from './figures'

  /** The deviation is estimated from the same games, and with fewer it is too uncertain to judge by. */
  const GAMES_FOR_VERDICT = 30

  const { game, figures }: { game: GameId; figures: Figures } = $props()
  const { causes, results, fortunes, swing } = $derived(figures.skill)

  const { chanceCauses } = $derived(appState.games[game])
  const luck = $derived(luckOf(chanceCauses, causes))
  /** The standard deviation of the total luck, given that each game's has a mean of zero. */
  const deviation = $derived(Math.sqrt(swing))
  const verdict = $derived.by(() => {
    if (Math.abs(luck) <= deviation / 2) return 'even'
    if (Math.abs(luck) <= 2 * deviation) return luck > 0 ? 'lucky' : 'unlucky'
    return luck > 0 ? 'veryLucky' : 'veryUnlucky'
  })

  const missing = $derived(GAMES_FOR_VERDICT - results.count)
  const digits = $derived(results.count < 20 ? 2 : 1)
  const listed = $derived(CAUSES.filter((cause) => cause !== 'conceded' || causes.conceded !== 0))
  const longest = $derived(Math.max(1, ...CAUSES.map((cause) => Math.abs(causes[cause]))))
  const actual = $derived(runningSum(results, ONE_WIN))
  const withoutLuck = $derived(
    runningSum(fortunes, ONE_WIN).map(({ x, y }, index) => ({ x, y: actual[index].y - y })),
  )

  function nameOf(cause: Cause): string {
    return cause === 'start' || cause === 'luck' ? gameMessages(game).stats[cause] : t.stats.causes[cause]
  }
</script>

<Panel title={t.stats.unlucky}>
  {#snippet extra()}
    {#if results.count < figures.form.count}
      <span class="quiet small">{t.stats.reviewed(results.count, figures.form.count)}</span>
    {/if}
  {/snippet}

  {#if results.count === 0}
    <p class="quiet">{t.stats.reviewing}</p>
  {:else}
    <div class="columns">
      <div class="breakdown">
        {#if missing > 0}
          <p class="title">{t.stats.tooEarly}</p>
          <p>{t.stats.verdictNeeds(gameMessages(game).stats.count(GAMES_FOR_VERDICT), missing)}</p>
          <Meter share={results.count / GAMES_FOR_VERDICT} colour="var(--gold)" />
        {:else}
          <p class="title">{t.stats.verdicts[verdict]}</p>
          <p>
            {t.stats.luckTotal(
              fixed(Math.abs(luck) / ONE_WIN, digits),
              luck >= 0,
              gameMessages(game).stats.count(results.count),
            )}
            <span class="quiet">{t.stats.usual(fixed((2 * deviation) / ONE_WIN, digits))}</span>
          </p>
        {/if}
        <table>
          <tbody>
            {#each listed as cause (cause)}
              {const amount = $derived(causes[cause])}
              <tr>
                <th scope="row">{nameOf(cause)}</th>
                <td class="track">
                  <span
                    class={chanceCauses.includes(cause) ? 'chance' : amount < 0 ? 'losses' : 'wins'}
                    style:width="{(50 * Math.abs(amount)) / longest}%"
                    style:translate={amount < 0 ? '-100%' : '0'}
                  ></span>
                </td>
                <td>{signed(amount / ONE_WIN, digits)}</td>
              </tr>
            {/each}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row" colspan="2">{t.stats.aboveEven}</th>
              <td>{signed(sum(Object.values(causes)) / ONE_WIN, digits)}</td>
            </tr>
          </tfoot>
        </table>
      </div>
      <div class="chart-area">
        <LineChart
          label={t.stats.aboveEven}
          lines={[
            { name: t.stats.actual, points: actual, filled: true },
            { name: t.stats.withoutLuck, points: withoutLuck },
          ]}
          x={countAxis(gameMessages(game).stats.played)}
          y={{
            title: t.stats.aboveEven,
            format: (wins) => number(wins),
            detail: (wins) => signed(wins, digits),
          }}
          reference={{ y: 0 }}
        />
      </div>
    </div>
    <p class="quiet small">{gameMessages(game).stats.luckNote}</p>
  {/if}
</Panel>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 2rem;
  }

  .breakdown {
    display: grid;
    align-content: start;
    gap: 0.5rem;
  }

  .title {
    color: var(--gold-light);
    font-size: 1.6rem;
  }

  table {
    border-collapse: collapse;
  }

  th,
  td {
    padding: 0.2rem 0;
    font-weight: inherit;
    text-align: right;
    white-space: nowrap;
  }

  th {
    text-align: left;
  }

  .track {
    width: 100%;
    padding-inline: 0.8rem;
    background: linear-gradient(var(--line) 0 0) center / 1px 100% no-repeat;

    span {
      display: block;
      height: 0.6rem;
      margin-left: 50%;
      border-radius: 0.15rem;
      background: currentColor;
    }
  }

  .chance {
    color: var(--gold);
  }

  tfoot {
    border-top: var(--hair) solid var(--line);
    font-weight: 600;
  }
</style>
