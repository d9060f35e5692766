<script lang="ts" module>
  import { preloadPictures } from './art'

  void preloadPictures()
</script>

<script lang="ts">
  import { call } from '../app/bridge'
  import SlotTable from './SlotTable.svelte'
</script>

{#await call('slots:open') then view}<SlotTable {view} />{/await}
