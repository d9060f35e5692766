<script lang="ts">
  import type { ChartRow } from '../../../shared/blackjack/leaks'
  import { t } from '../../locales'
  import Charts from '../leaks/Charts.svelte'

  const { chart }: { chart: ChartRow[] } = $props()
</script>

<Charts {chart} hardOnly />
<p class="quiet small">{t.puzzles.blackjack.chartNote}</p>
