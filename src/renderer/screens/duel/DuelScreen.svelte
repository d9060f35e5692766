<script lang="ts">
  import TableScreen from '../table/TableScreen.svelte'
  import { duelRoom } from './room'
</script>

<TableScreen room={duelRoom} id="duel" />
