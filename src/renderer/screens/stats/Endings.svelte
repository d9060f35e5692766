<!-- @component How the games that were played out ended: a duel's margins, or blackjack's final hands. -->
<script lang="ts">
  import type { GameId } from '../../../shared/games'
  import type { Figures, Spread } from '../../../shared/stored/totals'
  import { t } from '../../i18n/stats'
  import BarChart from '../../ui/charts/BarChart.svelte'
  import type { Bar } from '../../ui/charts/chart'
  import Panel from '../../ui/Panel.svelte'
  import { countAxis, signed, sum } from './figures'

  const { game, figures }: { game: GameId; figures: Figures } = $props()

  /** A bar for each value from `low` to `high`. The two at the ends also take all that lies beyond them. */
  function barsOf(
    spread: Spread,
    low: number,
    high: number,
    label: (value: number) => string,
  ): (Bar & { at: number })[] {
    const entries = Object.entries(spread).map(([value, times]) => ({ value: Number(value), times }))
    return Array.from({ length: high - low + 1 }, (_, index) => {
      const at = low + index
      const here = entries.filter(({ value }) => Math.min(high, Math.max(low, value)) === at)
      const beyond = here.some(({ value }) => value !== at) ? (at === low ? '≤' : '≥') : ''
      return { at, label: beyond + label(at), value: sum(here.map(({ times }) => times)) }
    })
  }

  const bars: Bar[] = $derived(
    game === 'duel'
      ? barsOf(figures.margins, -12, 12, (margin) => signed(margin, 0)).map((bar) => ({
          ...bar,
          colour: bar.at > 0 ? 'var(--good)' : bar.at < 0 ? 'var(--bad)' : 'var(--quiet)',
        }))
      : [
          ...barsOf(figures.points, 15, 21, String),
          { label: t.bust, value: figures.busts.own, colour: 'var(--bad)' },
        ],
  )
</script>

<Panel title={t.spread[game]}>
  <p class="quiet small">{t.spreadNote[game]}</p>
  <div class="plotted">
    <BarChart
      label={t.spread[game]}
      bars={bars.some(({ value }) => value > 0) ? bars : []}
      y={{ ...countAxis(t.played[game]), detail: (count) => t.games(game, count) }}
      empty={t.nonePlayedOut}
    />
  </div>
</Panel>
