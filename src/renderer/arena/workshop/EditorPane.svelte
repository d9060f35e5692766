<!-- @component The open bot: its file's actions, its save status and its code. -->
<script lang="ts">
  import { call } from '../../app/bridge'
  import { toast } from '../../app/messages.svelte'
  import { t } from '../../locales'
  import Confirm from '../../ui/Confirm.svelte'
  import Shortened from '../../ui/Shortened.svelte'
  import { arena } from '../arena.svelte'
  import type { BotDocument } from './document.svelte'
  import Editor from './Editor.svelte'
  import NameDialog from './NameDialog.svelte'

  const { document }: { document: BotDocument } = $props()
  const { botList } = arena
  const { name, saveError, readError, conflictedName } = $derived(document)
  const own = $derived(document.sample === undefined)
  let dialog = $state<'rename' | 'copy' | 'delete' | null>(null)
  const onclose = (): void => void (dialog = null)

  function status(): string {
    if (!own) return t.workshop.readOnly
    if (saveError || readError) return ''
    return document.dirty ? t.workshop.saving : t.workshop.saved
  }

  async function exportBot(): Promise<void> {
    toast(t.common.savedTo(await call('arena:exportBot', { name, source: document.text })))
  }
</script>

<section aria-label={t.workshop.editor}>
  <header>
    <h2 class="clipped" title={name}><Shortened text={name} /></h2>
    <span class="quiet small">{status()}</span>
    {#if document.hasText}
      <button class={['button slim', own && 'ghost']} onclick={() => (dialog = 'copy')}>
        {own ? t.workshop.copy : t.workshop.copyToEdit}
      </button>
      <button class="button ghost slim" onclick={exportBot}>{t.workshop.export}</button>
    {/if}
    {#if own && readError !== 'missing'}
      <button class="button ghost slim" onclick={() => (dialog = 'rename')}>{t.workshop.rename}</button>
      <button class="button ghost slim" onclick={() => (dialog = 'delete')}>{t.workshop.delete}</button>
    {/if}
  </header>

  {#if saveError}
    <div class="notice small" role="alert"><p>{t.workshop.saveError[saveError](name)}</p></div>
  {:else if readError === 'missing' && document.hasText}
    <div class="notice small" role="alert">
      <p>{t.workshop.fileMissing}</p>
      <button class="button slim" onclick={() => document.saveAgain()}>{t.workshop.saveAgain}</button>
    </div>
  {:else if conflictedName}
    <div class="notice small" role="alert">
      <p>{t.workshop.conflict(conflictedName, name)}</p>
      <button class="button slim" onclick={() => (document.conflictedName = null)}>
        {t.common.understood}
      </button>
    </div>
  {/if}

  {#if document.hasText}
    {#key document}<Editor {document} />{/key}
  {:else if readError}
    <p class="unreadable problem" role="alert">{t.common.fileFailures[readError]}</p>
  {/if}
</section>

{#if dialog === 'rename'}
  <NameDialog
    title={t.workshop.rename}
    suggestion={name}
    taken={botList.names.filter((other) => other !== name)}
    onname={(to) => botList.rename(document, to)}
    {onclose}
  />
{:else if dialog === 'copy'}
  <NameDialog
    title={t.workshop.copyOf(name)}
    suggestion={name}
    taken={botList.names}
    onname={(to) => botList.create(to, document.text)}
    {onclose}
  />
{:else if dialog === 'delete'}
  <Confirm
    title={t.workshop.deleteTitle(name)}
    action={t.workshop.delete}
    onconfirm={() => botList.remove(document)}
    {onclose}
  >
    <p>{t.workshop.deleteNote}</p>
  </Confirm>
{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    border-radius: var(--radius);
    background: var(--panel);
  }

  header,
  .notice {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    padding: 0.6rem 0.7rem 0.6rem 1rem;
  }

  h2 {
    line-height: 1.4;
  }

  header span {
    flex: 1;
    margin-inline: 0.3rem;
    white-space: nowrap;
  }

  .notice {
    justify-content: space-between;
    border-left: 0.2rem solid var(--bad);
    background: color-mix(in srgb, var(--bad) 18%, var(--panel));
    overflow-wrap: anywhere;
  }

  .unreadable {
    margin: auto;
    padding: 2rem;
    text-align: center;
  }

  /* Beside four buttons, a narrow editor has no room for the name. */
  @container page (width < 76rem) {
    header {
      flex-wrap: wrap;
    }

    h2 {
      width: 100%;
    }
  }
</style>
