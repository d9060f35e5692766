<script lang="ts">
  import type { PracticeOrder } from '../../shared/table/calls'
  import { t } from '../locales'
  import Dialog from '../ui/Dialog.svelte'
  import { practice } from './practice.svelte'

  const { order }: { order: PracticeOrder } = $props()
</script>

<Dialog title={t.table.practiceWaits} onclose={() => (practice.pending = null)}>
  <p>{t.table.replacePracticeWarning}</p>
  {#snippet actions()}
    <button class="button" onclick={() => practice.show(order)}>{t.table.backToPractice}</button>
    <button class="button danger" onclick={() => practice.start({ ...order, replace: true })}>
      {t.table.replacePractice}
    </button>
  {/snippet}
</Dialog>
