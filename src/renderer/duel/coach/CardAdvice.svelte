<!-- @component The coach's advice, on one card of the hand that is to move. -->
<script lang="ts">
  import type { TableController } from '../../table/table-controller.svelte'

  const { controller, card }: { controller: TableController<'duel'>; card: number } = $props()
</script>

<span hidden data-card={card} data-stamp={controller.table.stamp}></span>
