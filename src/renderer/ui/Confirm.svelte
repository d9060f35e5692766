<!-- @component Asks before something that is hard to take back. The safe answer has the focus. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../locales'
  import Dialog from './Dialog.svelte'

  interface Props {
    title: string
    /** The words on the button that goes ahead. */
    action: string
    onconfirm(): unknown
    onclose(): void
    children: Snippet
  }

  const { title, action, onconfirm, onclose, children }: Props = $props()

  function confirm(): void {
    onconfirm()
    onclose()
  }
</script>

<Dialog {title} {onclose}>
  {@render children()}
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t.common.cancel}</button>
    <button class="button danger" onclick={confirm}>{action}</button>
  {/snippet}
</Dialog>
