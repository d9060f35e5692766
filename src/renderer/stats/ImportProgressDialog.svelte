<!-- @component Holds play while an import runs, since the import replaces whatever is played. -->
<script lang="ts">
  import type { ImportProgress } from '../../shared/transfer/types'
  import { t } from '../locales'
  import Dialog from '../ui/Dialog.svelte'
  import Meter from '../ui/Meter.svelte'

  const { done, total }: ImportProgress = $props()
</script>

<Dialog title={t.statsData.importing}>
  <Meter share={total > 0 ? done / total : 0} colour="var(--gold)" />
  <p class="quiet">{total > 0 ? t.statsData.botsAdded(done, total) : t.statsData.preparing}</p>
</Dialog>
