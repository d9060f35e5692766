<!-- @component Today's rating, and how it moved over the period. -->
<script lang="ts">
  import type { GameId } from '../../../shared/games'
  import type { GameOverview } from '../../../shared/stats/overview'
  import type { Standing } from '../../../shared/stats/totals-schema'
  import { iconOf } from '../../app/icons'
  import { navigation } from '../../app/navigation.svelte'
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import LineChart from '../../ui/charts/LineChart.svelte'
  import Icon from '../../ui/Icon.svelte'
  import Panel from '../../ui/Panel.svelte'
  import { timeAxis } from './time-axis'

  interface Props {
    game: GameId
    standing?: Standing
    /** Undefined until they have come. */
    ratings?: GameOverview['ratings']
  }

  const { game, standing, ratings }: Props = $props()

  const points = $derived(
    (ratings ?? []).map(({ at, rating, deviation }) => ({
      x: at,
      y: rating,
      low: rating - deviation,
      high: rating + deviation,
    })),
  )
</script>

<Panel title={t.ladder.rating}>
  {#snippet extra()}
    {#if standing}
      <p class="rating">
        <b class="title">{number(Math.round(standing.rating))}</b>
        <span class="quiet small">{t.ladder.giveOrTake(standing.deviation)}</span>
      </p>
    {/if}
  {/snippet}
  {#if standing}
    <div class="chart-area">
      <LineChart
        label={t.statsOverview.ratingOverTime}
        lines={[{ name: t.ladder.rating, points }]}
        band={{ name: t.statsOverview.likelyRange, points }}
        x={timeAxis(points.map(({ x }) => x))}
        y={{ format: (rating) => number(Math.round(rating)) }}
        legend={false}
        empty={ratings && t.statsOverview.noRatedGames}
      />
    </div>
  {:else}
    <div class="unrated">
      <Icon of={iconOf(game)} size={3.2} />
      <p class="quiet">{t.ladder.noRating}</p>
      <button class="button primary" onclick={() => navigation.go(game)}>{t.stats.play}</button>
    </div>
  {/if}
</Panel>

<style>
  .rating {
    text-align: right;
    line-height: 1;

    span {
      white-space: nowrap;
    }
  }

  b {
    margin-right: 0.2rem;
    color: var(--gold-light);
    font-size: 2rem;
    line-height: 1;
  }

  div.chart-area.chart-area {
    flex-basis: 10rem;
  }

  .unrated {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 0.7rem;
    text-align: center;

    p {
      max-width: 22rem;
    }
  }
</style>
