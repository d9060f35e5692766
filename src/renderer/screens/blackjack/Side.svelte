<script lang="ts">
  import type { BoardProps } from '../table/room'
  import MatchPanel from './MatchPanel.svelte'
  import type { BlackjackScene } from './scene.svelte'

  const { cast, sitting }: BoardProps<'blackjack', BlackjackScene> = $props()
</script>

{#if sitting}
  <MatchPanel table={sitting.table} {cast} />
{/if}
