<script lang="ts">
  import { t } from '../../locales'
  import { lab } from '../lab.svelte'
  import EveryBet from './EveryBet.svelte'
  import RtpBreakdown from './RtpBreakdown.svelte'
  import RtpRange from './RtpRange.svelte'

  const { odds, calculated, machine } = $derived(lab)
</script>

<!-- The tables are drawn at once, and their figures follow. -->
<div class="tab">
  {#if machine}
    <RtpBreakdown {odds} />
    <EveryBet {machine} odds={calculated?.odds} />
    <RtpRange machine={calculated?.machine ?? machine} {odds} />
  {:else}
    <p class="quiet">{t.lab.oddsUnavailable}</p>
  {/if}
</div>

<style>
  .tab {
    display: grid;
    grid-template: 1fr auto auto / minmax(0, 1fr);
    gap: 0.8rem;
  }

  p {
    display: grid;
    grid-row: 1 / -1;
    place-items: center;
    border-radius: var(--radius);
    background: var(--panel);
  }
</style>
