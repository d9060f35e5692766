<script lang="ts">
  import CoachPanel from '../table/CoachPanel.svelte'
  import type { BoardProps } from '../table/table-ui'
  import Coach from './Coach.svelte'
  import MatchPanel from './MatchPanel.svelte'
  import type { BlackjackScene } from './scene.svelte'

  const { scene, labels, controller }: BoardProps<'blackjack', BlackjackScene> = $props()
</script>

{#if controller}
  <MatchPanel table={controller.table} {labels} />
  {#if !controller.watching}
    <CoachPanel table={controller.table} tableId={controller.id}>
      <Coach {controller} {scene} hotseat={labels.mode === 'hotseat'} />
    </CoachPanel>
  {/if}
{/if}
