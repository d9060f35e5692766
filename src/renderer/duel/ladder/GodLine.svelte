<!-- @component What a god says at the start of a duel and at a big hit. -->
<script lang="ts">
  import type { BoardProps } from '../../table/table-ui'
  import type { DuelScene } from '../scene.svelte'

  const { scene }: BoardProps<'duel', DuelScene> = $props()
</script>

<span hidden data-deals={scene.deals}></span>
