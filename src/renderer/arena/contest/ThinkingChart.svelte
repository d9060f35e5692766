<script lang="ts">
  import { ARENA_LIMITS, THINKING_BARS_MS, type ThinkingTimes } from '../../../shared/arena/types'
  import { t } from '../../locales'
  import { number } from '../../locales/format'
  import BarChart from '../../ui/charts/BarChart.svelte'
  import Panel from '../../ui/Panel.svelte'

  const { times }: { times: ThinkingTimes } = $props()
  const ms = (value: number): string => number(value, { maximumSignificantDigits: 2 })
  const bars = $derived(
    times.histogram.map((value, bar) =>
      bar < THINKING_BARS_MS.length
        ? { value, label: ms(THINKING_BARS_MS[bar]) }
        : { value, label: `>${ARENA_LIMITS.requestMs}`, colour: 'var(--bad)' },
    ),
  )
</script>

<Panel title={t.arena.thinking}>
  <p class="quiet small">{t.arena.thinkingNote(times.requests, ms(times.meanMs), ms(times.maxMs))}</p>
  <div>
    <BarChart
      label={t.arena.thinking}
      {bars}
      x={{ title: t.arena.upToMs }}
      y={{
        title: t.arena.requests,
        log: true,
        domain: [0.5, Math.max(10, times.requests)],
        format: (value) => number(value, { notation: 'compact' }),
        detail: number,
      }}
    />
  </div>
</Panel>

<style>
  div {
    display: grid;
    flex: 1 0 10.5rem;
  }
</style>
