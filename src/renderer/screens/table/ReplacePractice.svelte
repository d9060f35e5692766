<script lang="ts">
  import type { PracticeOrder } from '../../../shared/contract/table'
  import { t } from '../../i18n/table'
  import Dialog from '../../ui/Dialog.svelte'
  import { practice } from './practice.svelte'

  const { order }: { order: PracticeOrder } = $props()
</script>

<Dialog title={t.practiceWaits} onclose={() => (practice.pending = null)}>
  <p>{t.replacePracticeWarning}</p>
  {#snippet actions()}
    <button class="button" onclick={() => practice.show(order)}>{t.backToPractice}</button>
    <button class="button danger" onclick={() => practice.start({ ...order, replace: true })}>
      {t.replacePractice}
    </button>
  {/snippet}
</Dialog>
