<script lang="ts">
  import type { TableId } from '../../shared/table/schemas'
  import TableScreen from '../table/TableScreen.svelte'
  import { duelTableUi } from './table-ui'

  const { id }: { id: TableId } = $props()
</script>

<TableScreen ui={duelTableUi} {id} />
