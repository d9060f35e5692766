<script lang="ts">
  import type { Wallet } from '../../shared/slots/wallet-schema'
  import { call } from '../app/bridge'
  import { t } from '../locales'
  import EmptyPeriod from './EmptyPeriod.svelte'
  import EmptyState from './EmptyState.svelte'
  import PeriodChoice from './PeriodChoice.svelte'
  import PlayerHeader from './PlayerHeader.svelte'
  import SlotStats from './SlotStats.svelte'
  import { forPeriod } from './stats-state.svelte'

  const { wallet }: { wallet: Wallet } = $props()

  const shown = forPeriod((period) => call('stats:slots', { period }))
</script>

{#if wallet.spins === 0}
  <EmptyState of="slots" />
{:else}
  <PlayerHeader note={t.statsSlots.whatCounts}><PeriodChoice /></PlayerHeader>
  {#if shown.current?.figures.spins}
    <SlotStats wallet={shown.current.figures} />
  {:else if shown.current}
    <EmptyPeriod of="slots" period={shown.current.period} lifetime={t.statsSlots.spinCount(wallet.spins)} />
  {/if}
{/if}
