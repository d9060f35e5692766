<!-- @component The player's own RTP, inside the band that chance allows, which narrows as the spins add up. -->
<script lang="ts">
  import { rtpRange } from '../../shared/slots/odds'
  import type { SlotFigures } from '../../shared/stats/types'
  import { t } from '../locales'
  import { percent } from '../locales/format'
  import LineChart from '../ui/charts/LineChart.svelte'
  import Panel from '../ui/Panel.svelte'
  import { countAxis } from './figures'

  const { wallet }: { wallet: SlotFigures } = $props()

  /** Before this, the band is so wide that almost no run of losses could leave it. */
  const SPINS_FOR_VERDICT = 1000
  /** Below this many spins, a run's return is too skewed for a normal band to be exact. */
  const ENOUGH_SPINS = 10_000
  /** The band runs from a tenth of the player's spins to a hundred times as many. */
  const DECADES = Array.from({ length: 31 }, (_, step) => step / 10 - 1)

  const { spins, staked, won, expected, variance } = $derived(wallet)
  const own = $derived(won / staked)
  /** The odds of an average spin, for the mix of bets that the player has made. */
  const odds = $derived({ rtp: expected / staked, sd: Math.sqrt(variance * spins) / staked })
  const { low, high } = $derived(rtpRange(odds, spins))
  const band = $derived(
    [...new Set(DECADES.map((decade) => Math.ceil(spins * 10 ** decade)))].map((x) => ({
      x,
      ...rtpRange(odds, x),
    })),
  )
  const halfRange = $derived(Math.max(Math.min(1, 2 * (high - odds.rtp)), 1.2 * Math.abs(own - odds.rtp)))
</script>

<Panel title={t.statsSlots.rtp}>
  <p>
    <b class="title">{percent(own, 1)}</b>
    {#if spins < SPINS_FOR_VERDICT}
      {t.statsSlots.tooEarly(SPINS_FOR_VERDICT - spins)}
    {:else}
      {t.statsSlots.rtpVerdicts[own < low ? 'below' : own > high ? 'above' : 'within']}
    {/if}
  </p>
  <div class="chart-area">
    <LineChart
      label={t.statsSlots.rtp}
      lines={[{ name: t.statsSlots.yours, points: [{ x: spins, y: own }] }]}
      band={{ name: t.statsSlots.band, points: band }}
      reference={{ y: odds.rtp, name: t.statsSlots.machine(percent(odds.rtp, 1)) }}
      selected={spins}
      x={{ ...countAxis(t.statsSlots.spins), log: true }}
      y={{
        format: (rtp) => percent(rtp, halfRange < 0.03 ? 1 : 0),
        detail: (rtp) => percent(rtp, 1),
        domain: [Math.max(0, odds.rtp - halfRange), odds.rtp + halfRange],
      }}
    />
  </div>
  <p class="quiet small">
    {#if spins >= SPINS_FOR_VERDICT}{t.statsSlots.range(percent(low, 1), percent(high, 1))}{/if}
    {#if spins < ENOUGH_SPINS}{t.statsSlots.rough}{/if}
  </p>
</Panel>

<style>
  .chart-area {
    min-height: 15.5rem;
  }

  b {
    margin-right: 0.4rem;
    color: var(--gold-light);
    font-size: 1.6rem;
  }
</style>
