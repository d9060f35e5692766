<script lang="ts">
  import type { TableId } from '../../shared/table/schemas'
  import TableScreen from '../table/TableScreen.svelte'
  import { blackjackRoom } from './table-ui'

  const { id }: { id: TableId } = $props()
</script>

<TableScreen room={blackjackRoom} {id} />
