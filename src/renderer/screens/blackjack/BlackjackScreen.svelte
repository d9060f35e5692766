<script lang="ts">
  import TableScreen from '../table/TableScreen.svelte'
  import { blackjackRoom } from './room'
</script>

<TableScreen room={blackjackRoom} id="blackjack" />
