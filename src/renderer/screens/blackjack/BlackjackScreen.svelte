<script lang="ts">
  import type { TableId } from '../../../shared/stored/table'
  import TableScreen from '../table/TableScreen.svelte'
  import { blackjackRoom } from './room'

  const { id }: { id: TableId } = $props()
</script>

<TableScreen room={blackjackRoom} {id} />
