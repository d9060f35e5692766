<script lang="ts">
  import { t } from '../../locales'
  import { lab } from '../lab.svelte'
  import EveryBet from './EveryBet.svelte'
  import RtpBreakdown from './RtpBreakdown.svelte'
  import RtpRange from './RtpRange.svelte'

  const { odds, calculated, problems } = $derived(lab)
</script>

<div class="tab">
  {#if odds && calculated && problems.length === 0}
    <RtpBreakdown {odds} />
    <EveryBet {...calculated} />
    <RtpRange machine={calculated.machine} {odds} />
  {:else}
    <p class="quiet">{problems.length > 0 ? t.lab.oddsUnavailable : t.lab.calculating}</p>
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
