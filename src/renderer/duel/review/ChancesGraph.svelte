<!-- @component One player's chances over the twelve rounds. It fills its container. -->
<script lang="ts">
  import { DUEL_CARDS } from '../../../shared/duel/types'
  import { t } from '../../locales'
  import type { Marker } from '../../ui/charts/chart'
  import LineChart from '../../ui/charts/LineChart.svelte'
  import { formatChances } from './format'

  interface Props {
    label: string
    /** At the start and after each round. */
    chances: readonly number[]
    selected?: number
    markers?: readonly Marker[]
    onselect?(round: number): unknown
  }

  const { label, chances, ...rest }: Props = $props()
</script>

<LineChart
  {label}
  lines={[{ name: label, points: chances.map((y, x) => ({ x, y })), filled: true }]}
  x={{ domain: [0, DUEL_CARDS], hidden: true, detail: t.duel.coach.afterRound }}
  y={{ domain: [0, 100], hidden: true, detail: formatChances }}
  reference={{ y: 50 }}
  {...rest}
/>
