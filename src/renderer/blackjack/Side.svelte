<script lang="ts">
  import CoachPanel from '../table/CoachPanel.svelte'
  import type { BoardProps } from '../table/table-ui'
  import Coach from './Coach.svelte'
  import MatchPanel from './MatchPanel.svelte'
  import type { BlackjackScene } from './scene.svelte'

  const { scene, cast, sitting }: BoardProps<'blackjack', BlackjackScene> = $props()
</script>

{#if sitting}
  <MatchPanel table={sitting.table} {cast} />
  {#if !sitting.watching}
    <CoachPanel table={sitting.table}>
      <Coach {sitting} {scene} hotseat={cast.mode === 'hotseat'} />
    </CoachPanel>
  {/if}
{/if}
