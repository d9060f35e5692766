<script lang="ts">
  import type { PracticeRequest } from '../../shared/table/calls'
  import { t } from '../locales'
  import Dialog from '../ui/Dialog.svelte'
  import { practice } from './practice.svelte'

  const { request }: { request: PracticeRequest } = $props()
</script>

<Dialog title={t.table.practiceWaits} onclose={() => (practice.pending = null)}>
  <p>{t.table.replacePracticeWarning}</p>
  {#snippet actions()}
    <button class="button" onclick={() => practice.show(request)}>{t.table.backToPractice}</button>
    <button class="button danger" onclick={() => practice.start({ ...request, replace: true })}>
      {t.table.replacePractice}
    </button>
  {/snippet}
</Dialog>
