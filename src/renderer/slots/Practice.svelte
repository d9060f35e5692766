<!-- @component The reels with the practice wallet, which the main process keeps in memory and never saves. -->
<script lang="ts">
  import type { ReelsView } from '../../shared/slots/calls'
  import { call } from '../app/bridge'
  import SlotTable from './SlotTable.svelte'

  interface Props {
    /** Settles once the main process has set the practice up. */
    started: Promise<unknown>
    onclose(): void
  }

  const { started, onclose }: Props = $props()

  async function open(): Promise<ReelsView> {
    try {
      await started
      return await call('slots:openPractice')
    } catch (error) {
      // Without the reels there is no button that leads back to the editor.
      onclose()
      throw error
    }
  }

  const opening = open()
</script>

{#await opening then view}
  <SlotTable {view} {onclose} />
{/await}
