<script lang="ts">
  import type { TableId } from '../../../shared/stored/table'
  import TableScreen from '../table/TableScreen.svelte'
  import { duelRoom } from './room'

  const { id }: { id: TableId } = $props()
</script>

<TableScreen room={duelRoom} {id} />
