<!-- @component Asks before any program runs. The safe answer has the focus. -->
<script lang="ts">
  import { t } from '../../locales'
  import Dialog from '../../ui/Dialog.svelte'
  import type { ConsentQuestion } from '../arena.svelte'

  const { question }: { question: ConsentQuestion } = $props()
  const { programs, mayLeaveOut, answer } = $derived(question)
</script>

<Dialog title={t.arena.consent.title(programs.length)} width={38} onclose={() => answer('cancel')}>
  <p>{t.arena.consent.warning}</p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <ul class="small selectable" tabindex={programs.length > 4 ? 0 : undefined}>
    {#each programs as { name, path }, index (index)}
      <li><b>{name}</b> <span class="quiet">{path}</span></li>
    {/each}
  </ul>
  <p class="quiet small">{t.arena.consent.scope}</p>
  {#snippet actions()}
    <button class="button" onclick={() => answer('cancel')}>{t.common.cancel}</button>
    {#if mayLeaveOut}
      <button class="button" onclick={() => answer('leave-out')}>
        {t.arena.consent.leaveOut(programs.length)}
      </button>
    {/if}
    <button class="button danger" onclick={() => answer('run')}>{t.arena.consent.run}</button>
  {/snippet}
</Dialog>

<style>
  ul {
    max-height: 14rem;
    padding: 0.6rem 0.8rem;
    overflow-y: auto;
    border-radius: 0.6rem;
    background: var(--ground);
    overflow-wrap: anywhere;
  }

  b {
    margin-right: 0.5em;
    font-weight: 600;
  }
</style>
