<script lang="ts">
  import { blackjackRoom } from '../screens/blackjack/room'
  import { duelRoom } from '../screens/duel/room'
  import Replay from '../screens/table/Replay.svelte'
  import TableScreen from '../screens/table/TableScreen.svelte'
  import type { Detour } from './navigation.svelte'

  const { detour }: { detour: Detour } = $props()
</script>

{#if detour.to === 'practice'}
  <TableScreen room={duelRoom} id="practice" />
{:else if detour.past.game === 'duel'}
  <Replay room={duelRoom} past={detour.past} />
{:else}
  <Replay room={blackjackRoom} past={detour.past} />
{/if}
