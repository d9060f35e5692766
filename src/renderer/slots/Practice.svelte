<!-- @component Any machine on the reels, with a new practice wallet that is never saved. -->
<script lang="ts">
  import type { Machine } from '../../shared/slots/machine'
  import { call } from '../app/bridge'
  import SlotTable from './SlotTable.svelte'

  const { machine, onclose }: { machine: Machine; onclose(): void } = $props()
</script>

{#await call('slots:practise', { machine: $state.snapshot(machine) }) then view}
  <SlotTable {view} {onclose} />
{/await}
