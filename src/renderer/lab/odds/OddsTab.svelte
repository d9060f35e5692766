<script lang="ts">
  import { t } from '../../locales'
  import { lab } from '../lab.svelte'
  import EveryBet from './EveryBet.svelte'
  import LuckRange from './LuckRange.svelte'
  import Sources from './Sources.svelte'

  const { odds, studied, problems } = $derived(lab)
</script>

<div class="tab">
  {#if odds && studied && problems.length === 0}
    <Sources {odds} />
    <EveryBet {...studied} />
    <LuckRange {odds} />
  {:else}
    <p class="quiet">{problems.length > 0 ? t.lab.oddsWait : t.lab.calculating}</p>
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
