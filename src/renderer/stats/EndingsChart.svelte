<!-- @component How the games that were played out ended. -->
<script lang="ts">
  import type { GameId } from '../../shared/games'
  import { gameMessages, t } from '../locales'
  import BarChart from '../ui/charts/BarChart.svelte'
  import type { Bar } from '../ui/charts/chart'
  import Panel from '../ui/Panel.svelte'
  import { countAxis } from './figures'

  const { game, bars }: { game: GameId; bars: Bar[] } = $props()
</script>

<Panel title={gameMessages(game).stats.spread}>
  <p class="quiet small">{gameMessages(game).stats.spreadNote}</p>
  <div class="chart-area">
    <BarChart
      label={gameMessages(game).stats.spread}
      bars={bars.some(({ value }) => value > 0) ? bars : []}
      y={{
        ...countAxis(gameMessages(game).stats.played),
        detail: (count) => gameMessages(game).stats.count(count),
      }}
      empty={t.stats.nonePlayedOut}
    />
  </div>
</Panel>
