<!-- @component The running RTP, converging on the exact value inside the band that holds 95% of runs. -->
<script lang="ts">
  import { judgeRun, rtpRange } from '../../../shared/slots/odds'
  import { t } from '../../locales'
  import { fixed, percent } from '../../locales/format'
  import LineChart from '../../ui/charts/LineChart.svelte'
  import Panel from '../../ui/Panel.svelte'
  import { axisShare, compact } from '../figures'
  import { lab } from '../lab.svelte'
  import { sampledRuns } from '../sampled-runs.svelte'
  import { simulator, type SimulationRun } from './simulator.svelte'

  const { run }: { run: SimulationRun | null } = $props()

  /** The ratio of the plot's last spin count to its first. With more, the band's narrow end would be too thin to see. */
  const SPAN = 1000
  const BAND_STEPS = 60

  /** Before any run, the band shows what the planned one can expect. */
  const exact = $derived(run?.exact ?? lab.odds)
  const totals = $derived(run?.totals)
  const planned = $derived(run?.spins ?? simulator.plannedSpins ?? 0)
  const last = $derived(run?.state === 'stopped' && totals ? totals.spins : planned)
  const first = $derived(Math.max(1, last / SPAN))
  const points = $derived(
    (totals?.trace ?? [])
      .filter(({ spins }) => spins >= first)
      .map(({ spins, rtp }) => ({ x: spins, y: rtp })),
  )
  const sampling = sampledRuns(() => ({
    machine: run?.machine ?? lab.calculated?.machine,
    odds: exact,
    spins: last,
  }))
  const band = $derived.by(() => {
    if (!exact || last === 0) return []
    if (sampling.isNeeded) {
      const sampled = sampling.runs?.band.filter(({ spins }) => spins >= first) ?? []
      return sampled.map(({ spins, ...range }) => ({ x: spins, ...range }))
    }
    const steps = Array.from({ length: BAND_STEPS + 1 }, (_, step) =>
      Math.round(first * (last / first) ** (step / BAND_STEPS)),
    )
    const ahead = steps.filter((spins) => spins > (totals?.spins ?? 0))
    return [...new Set([...points.map(({ x }) => x), ...ahead])].map((x) => ({ x, ...rtpRange(exact, x) }))
  })

  /** Fitted to the data, since rounded axis limits could leave the band only half of the plot's height. */
  const domain = $derived.by((): [number, number] | undefined => {
    const heights = [...points.map(({ y }) => y), ...band.flatMap(({ low, high }) => [low, high])]
    const [least, most] = [Math.min(...heights), Math.max(...heights)]
    return least < most ? [least, most] : undefined
  })

  const verdict = $derived.by(() => {
    if (!totals || !exact?.sd) return ''
    if (sampling.isNeeded) {
      const range = sampling.runs?.ranges[0.95]
      if (!range) return t.lab.sampling
      return t.labSimulator.sampledVerdicts[
        totals.rtp >= range.low && totals.rtp <= range.high ? 'inside' : 'outside'
      ]
    }
    const { verdict, errors } = judgeRun(exact, totals)
    return t.labSimulator.verdicts[verdict](fixed(errors, 1))
  })
</script>

<Panel title={t.labSimulator.convergence}>
  {#snippet extra()}<span class="quiet small">{verdict}</span>{/snippet}
  <LineChart
    label={t.labSimulator.convergence}
    lines={[{ name: t.labSimulator.simulated, points }]}
    band={{ name: t.labSimulator.band, points: band }}
    reference={exact && { y: exact.rtp, name: t.labSimulator.exact }}
    markers={points.slice(-1).map((point) => ({ ...point, colour: 'var(--gold-light)' }))}
    x={{
      log: true,
      domain: last > first ? [first, last] : undefined,
      format: compact,
      detail: t.labSimulator.spinCount,
    }}
    y={{ domain, format: axisShare, detail: (rtp) => percent(rtp, 3) }}
    empty={sampling.isNeeded ? t.lab.sampling : t.labSimulator.noRun}
  />
</Panel>
