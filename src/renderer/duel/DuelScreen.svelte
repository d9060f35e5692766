<script lang="ts">
  import type { TableId } from '../../shared/table/schemas'
  import TableScreen from '../table/TableScreen.svelte'
  import { duelRoom } from './table-ui'

  const { id }: { id: TableId } = $props()
</script>

<TableScreen room={duelRoom} {id} />
