<!-- @component A share that is averaged over a few games at a time, over a lifetime. -->
<script lang="ts">
  import type { GameId } from '../../shared/games'
  import type { Trend } from '../../shared/stats/trend'
  import { gameMessages, t } from '../locales'
  import { percent } from '../locales/format'
  import LineChart from '../ui/charts/LineChart.svelte'
  import { countAxis, MIN_WINDOW, rollingAverage } from './figures'

  interface Props {
    game: GameId
    name: string
    trend: Trend
    /** The value in the trend that stands for 100%. */
    full: number
    colour?: string
    reference?: { y: number }
  }

  const { game, name, trend, full, colour, reference }: Props = $props()
  const { points, span } = $derived(rollingAverage(trend, full))
  /** Whole tenths, so that the axis neither passes 100% nor magnifies a flat line. */
  const domain = $derived.by((): [number, number] => {
    const tenths = [...points, ...(reference ? [reference] : [])].map(({ y }) => y * 10)
    const high = Math.max(1, Math.ceil(Math.max(...tenths)))
    return [Math.min(high - 1, Math.floor(Math.min(...tenths))) / 10, high / 10]
  })
</script>

{#if points.length > 0}<p class="quiet small">
    {t.stats.averagedOver(gameMessages(game).stats.count(span))}
  </p>{/if}
<div class="chart-area">
  <LineChart
    label={name}
    lines={[{ name, points, colour, filled: true }]}
    x={countAxis(gameMessages(game).stats.played)}
    y={{ format: (value) => percent(value, 0), detail: (value) => percent(value, 1), domain }}
    {reference}
    empty={t.stats.trendNeeds(gameMessages(game).stats.count(MIN_WINDOW), MIN_WINDOW - trend.count)}
  />
</div>
