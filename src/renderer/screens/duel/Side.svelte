<script lang="ts">
  import type { BoardProps } from '../table/room'
  import RoundLog from './RoundLog.svelte'
  import type { DuelScene } from './scene.svelte'

  const { scene, cast }: BoardProps<'duel', DuelScene> = $props()
</script>

<RoundLog rounds={scene.view.rounds} {cast} />
