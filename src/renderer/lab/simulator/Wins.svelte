<!-- @component The histogram of a run's wins. -->
<script lang="ts">
  import { sum } from '../../../shared/platform/collections'
  import { WIN_EDGES } from '../../../shared/slots/simulation'
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import BarChart from '../../ui/charts/BarChart.svelte'
  import Panel from '../../ui/Panel.svelte'
  import { axisShare, fineShare, oneIn } from '../figures'

  const { histogram }: { histogram: readonly number[] } = $props()

  const edges = $derived(WIN_EDGES.map((edge) => number(edge, { useGrouping: false })))
  const bins = $derived([
    { label: '0', title: t.labSimulator.noWin },
    { label: `<${edges[0]}`, title: t.labSimulator.winBelow(edges[0]) },
    ...edges.map((edge, index) => ({
      label: `${edge}+`,
      title:
        index + 1 < edges.length
          ? t.labSimulator.winBetween(edge, edges[index + 1])
          : t.labSimulator.winAtLeast(edge),
    })),
  ])
  /** The bins that return less than the bet are losses, and are not drawn in gold. */
  const FIRST_GAIN = 2 + WIN_EDGES.indexOf(1)
  const games = $derived(sum(histogram))
  const bars = $derived(
    histogram.map((count, bin) => ({
      ...bins[bin],
      value: count / games,
      note: count > 0 ? `${t.labSimulator.games(count)} · ${oneIn(count / games)}` : undefined,
      colour: bin < FIRST_GAIN ? 'var(--quiet)' : undefined,
    })),
  )
</script>

<Panel title={t.labSimulator.wins}>
  {#snippet extra()}<span class="quiet small">{t.labSimulator.winsAxes}</span>{/snippet}
  <BarChart
    label={t.labSimulator.share}
    {bars}
    y={{ log: true, format: axisShare, detail: fineShare }}
    empty={t.labSimulator.noRun}
  />
</Panel>
