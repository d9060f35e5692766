<script lang="ts">
  import ReplayScreen from '../screens/blackjack/ReplayScreen.svelte'
  import { duelRoom } from '../screens/duel/room'
  import GuidedBoard from '../screens/help/GuidedBoard.svelte'
  import ReviewScreen from '../screens/review/ReviewScreen.svelte'
  import TableScreen from '../screens/table/TableScreen.svelte'
  import type { Detour } from './navigation.svelte'

  const { detour }: { detour: Detour } = $props()
</script>

{#if detour.to === 'practice'}
  <TableScreen room={{ ...duelRoom, Board: GuidedBoard }} id="practice" />
{:else if detour.past.game === 'duel'}
  <ReviewScreen past={detour.past} />
{:else}
  <ReplayScreen past={detour.past} />
{/if}
