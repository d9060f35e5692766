<!-- @component Undo and redo, by button and by key, and the version that is pinned to compare against. -->
<script lang="ts">
  import { isSameDraft } from '../../shared/lab/draft'
  import { announce } from '../app/messages.svelte'
  import { t } from '../locales'
  import { keyName } from '../ui/key-name'
  import { lab } from './lab.svelte'

  const { history, machine, pinned } = $derived(lab)
  const isPinned = $derived(!!pinned && isSameDraft(pinned, lab.draft))

  function step(direction: 'undo' | 'redo'): void {
    if (!(direction === 'undo' ? history.canUndo : history.canRedo)) return
    void lab.step(direction)
    announce(t.lab.stepped[direction])
  }

  function onKeyDown(event: KeyboardEvent): void {
    const key = keyName(event)
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return
    // A field that is no part of the machine keeps its own undo.
    const isOtherField = (event.target as Element).matches(
      '[type=text]:not([data-machine], [data-machine] *)',
    )
    if (isOtherField || document.querySelector('dialog[open]')) return
    event.preventDefault()
    step(key === 'y' || event.shiftKey ? 'redo' : 'undo')
  }
</script>

<svelte:window onkeydown={onKeyDown} onfocusout={() => history.endTyping()} />

<div class="machine-actions small">
  <button class="button" aria-disabled={!history.canUndo} onclick={() => step('undo')}>{t.lab.undo}</button>
  <button class="button" aria-disabled={!history.canRedo} onclick={() => step('redo')}>{t.lab.redo}</button>
  <button
    class="button"
    title={t.lab.pinNote}
    disabled={!machine}
    onclick={() => lab.pin(isPinned ? undefined : (machine ?? undefined))}
  >
    {isPinned ? t.lab.unpin : t.lab.pin}
  </button>
</div>
{#if pinned}
  <p class="pinned small">
    <span class="quiet clipped" title={pinned.name}>{t.lab.comparedWith(pinned.name)}</span>
    {#if !isPinned}
      <button onclick={() => lab.restorePinned()}>{t.lab.restore}</button>
      <button onclick={() => lab.pin()}>{t.lab.unpin}</button>
    {/if}
  </p>
{/if}

<style>
  .pinned {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 0.8rem;

    span {
      width: 100%;
    }

    button {
      color: var(--gold);
      text-decoration: underline;
    }
  }
</style>
