<script lang="ts">
  import { duelRoom } from '../duel/room'
  import TableScreen from '../table/TableScreen.svelte'
  import GuidedBoard from './GuidedBoard.svelte'
</script>

<TableScreen room={{ ...duelRoom, Board: GuidedBoard }} id="practice" fresh />
