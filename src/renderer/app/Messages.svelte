<script lang="ts">
  import { explainRefusal, messages } from './messages.svelte'

  /** As a popover it lies above an open dialog. */
  function raise(element: HTMLElement): void {
    element.showPopover()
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
    inset: 1.2rem 0 auto;
    max-width: 40rem;
    margin: auto;
    padding: 0.7rem 1.3rem;
    border: var(--hair) solid var(--gold);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: 0 0.5rem 2rem #000a;
    color: var(--text);
    overflow-wrap: anywhere;
    pointer-events: none;
  }
</style>
