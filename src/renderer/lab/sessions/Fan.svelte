<!-- @component The balance as sessions go on: the median, inside the bands of half and of nine in ten of them. -->
<script lang="ts">
  import { toCredits } from '../../../shared/slots/money'
  import type { Spread } from '../../../shared/slots/sessions'
  import { t } from '../../locales'
  import { fixed, number } from '../../locales/format'
  import type { Band } from '../../ui/charts/chart'
  import LineChart from '../../ui/charts/LineChart.svelte'
  import Panel from '../../ui/Panel.svelte'
  import { betText } from '../figures'
  import type { SessionsRun } from './sessions.svelte'

  const { run }: { run: SessionsRun | null } = $props()

  /** It ends once every band is bust, since nothing more would show. */
  const fan = $derived.by(() => {
    if (!run?.result) return []
    const { plan, result } = run
    return result.fan.slice(0, 2 + result.fan.findLastIndex(({ p95 }) => p95 >= plan.bet))
  })

  function band(name: string, low: keyof Spread, high: keyof Spread): Band {
    return {
      name,
      points: fan.map((at) => ({ x: at.spins, low: toCredits(at[low]), high: toCredits(at[high]) })),
    }
  }

  const short = (value: number): string =>
    number(value, { notation: value < 1e6 ? 'standard' : 'compact', maximumSignificantDigits: 7 })
</script>

<Panel title={t.labSessions.fan}>
  {#snippet extra()}
    {#if run}<span class="quiet small">
        {t.labSessions.fanNote(betText(run.plan.bankroll), betText(run.plan.bet))}
      </span>{/if}
  {/snippet}
  <LineChart
    label={t.labSessions.fan}
    lines={[
      {
        name: t.labSessions.percentiles.p50,
        points: fan.map(({ spins, p50 }) => ({ x: spins, y: toCredits(p50) })),
      },
    ]}
    band={band(t.labSessions.nineInTen, 'p5', 'p95')}
    innerBand={band(t.labSessions.half, 'p25', 'p75')}
    reference={run?.result ? { y: toCredits(run.plan.bankroll), name: t.labSessions.start } : undefined}
    x={{ title: t.labSessions.spinsAxis, whole: true, format: short, detail: t.labSimulator.spinCount }}
    y={{ format: short, detail: (balance) => fixed(balance, 2) }}
    empty={run ? t.labSessions.sampling : t.labSessions.noRun}
  />
</Panel>
