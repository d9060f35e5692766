<!-- @component A run's wins by size: how many there were, or what they returned. -->
<script lang="ts" module>
  const MEASURES = ['share', 'rtp'] as const

  let shown = $state<(typeof MEASURES)[number]>('share')
</script>

<script lang="ts">
  import { binFrom, WIN_EDGES, type Simulation } from '../../../shared/slots/simulation'
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import BarChart from '../../ui/charts/BarChart.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Panel from '../../ui/Panel.svelte'
  import { axisShare, fineShare, oneIn } from '../figures'

  const { totals }: { totals?: Simulation | null } = $props()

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
  const bars = $derived.by(() => {
    if (!totals) return []
    const { spins, histogram, binRtps } = totals
    return histogram.map((count, bin) => ({
      ...bins[bin],
      value: shown === 'rtp' ? binRtps[bin] : count / spins,
      note: count > 0 ? `${t.labSimulator.games(count)} · ${oneIn(count / spins)}` : undefined,
      // The bins that return less than the bet are losses, and are not drawn in gold.
      colour: bin < binFrom(1) ? 'var(--quiet)' : undefined,
    }))
  })
  const names = $derived({ share: t.labSimulator.share, rtp: t.lab.rtp })
</script>

<Panel title={t.labSimulator.wins}>
  {#snippet extra()}
    <div class="small">
      <Choice
        label={t.labSimulator.winsShown}
        options={MEASURES.map((value) => ({ value, label: names[value] }))}
        value={shown}
        onchange={(value) => (shown = value)}
      />
    </div>
  {/snippet}
  <BarChart
    label={names[shown]}
    {bars}
    x={{ title: t.labSimulator.winsAxes[shown] }}
    y={{ log: shown === 'share', format: axisShare, detail: fineShare }}
    empty={t.labSimulator.noRun}
  />
</Panel>

<style>
  div {
    margin-block: -0.4rem;
  }
</style>
