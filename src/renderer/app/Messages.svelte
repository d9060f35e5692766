<script lang="ts">
  import { explainRefusal, messages } from './messages.svelte'
  import { keepClearOfControls } from './toast-position'

  /** As a popover it lies above an open dialog. */
  function raise(element: HTMLElement): () => void {
    element.showPopover()
    return keepClearOfControls(element)
  }
</script>

<svelte:window onunhandledrejection={explainRefusal} />

{#if messages.toast}
  {#key messages.toast.id}
    <p class="toast arrives" role="alert" popover="manual" {@attach raise}>{messages.toast.text}</p>
  {/key}
{/if}

<div class="spoken" role="log">
  {#each messages.announcements as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  .toast {
    inset: auto;
    width: max-content;
    max-width: 24rem;
    margin: 0;
    padding: 0.6rem 1.1rem;
    border: var(--hair) solid var(--gold);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: 0 0.5rem 2rem #000a;
    color: var(--text);
    overflow-wrap: anywhere;
    pointer-events: none;
  }
</style>
