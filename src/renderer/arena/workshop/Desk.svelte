<!-- @component The open bot: what can be done with its file, how that file stands, and its code. -->
<script lang="ts">
  import { call } from '../../app/bridge'
  import { toast } from '../../app/messages.svelte'
  import { t } from '../../locales'
  import Confirm from '../../ui/Confirm.svelte'
  import { arena } from '../arena.svelte'
  import type { BotDocument } from './document.svelte'
  import Editor from './Editor.svelte'
  import NameDialog from './NameDialog.svelte'

  const { document }: { document: BotDocument } = $props()
  const { shelf } = arena
  const { name, unsaved, failure, partedFrom } = $derived(document)
  const own = $derived(document.sample === undefined)
  let asking = $state<'rename' | 'copy' | 'delete' | null>(null)
  const onclose = (): void => void (asking = null)

  function status(): string {
    if (!own) return t.workshop.readOnly
    if (unsaved || failure) return ''
    return document.dirty ? t.workshop.saving : t.workshop.saved
  }

  async function exportBot(): Promise<void> {
    toast(t.common.savedTo(await call('arena:exportBot', { name, source: document.text })))
  }
</script>

<section aria-label={t.workshop.editor}>
  <header>
    <h2 class="clipped" title={name}>{name}</h2>
    <span class="quiet small">{status()}</span>
    {#if document.hasText}
      <button class={['button slim', own && 'ghost']} onclick={() => (asking = 'copy')}>
        {own ? t.workshop.copy : t.workshop.copyToEdit}
      </button>
      <button class="button ghost slim" onclick={exportBot}>{t.workshop.export}</button>
    {/if}
    {#if own && failure !== 'missing'}
      <button class="button ghost slim" onclick={() => (asking = 'rename')}>{t.workshop.rename}</button>
      <button class="button ghost slim" onclick={() => (asking = 'delete')}>{t.workshop.delete}</button>
    {/if}
  </header>

  {#if unsaved}
    <div class="notice small" role="alert"><p>{t.workshop.unsaved[unsaved](name)}</p></div>
  {:else if failure === 'missing' && document.hasText}
    <div class="notice small" role="alert">
      <p>{t.workshop.vanished}</p>
      <button class="button slim" onclick={() => document.bringBack()}>{t.workshop.saveAgain}</button>
    </div>
  {:else if partedFrom}
    <div class="notice small" role="alert">
      <p>{t.workshop.parted(partedFrom, name)}</p>
      <button class="button slim" onclick={() => (document.partedFrom = null)}>{t.common.understood}</button>
    </div>
  {/if}

  {#if document.hasText}
    {#key document}<Editor {document} />{/key}
  {:else if failure}
    <p class="unreadable problem" role="alert">{t.common.fileFailures[failure]}</p>
  {/if}
</section>

{#if asking === 'rename'}
  <NameDialog
    title={t.workshop.rename}
    suggestion={name}
    taken={shelf.names.filter((other) => other !== name)}
    onname={(to) => shelf.rename(document, to)}
    {onclose}
  />
{:else if asking === 'copy'}
  <NameDialog
    title={t.workshop.copyOf(name)}
    suggestion={name}
    taken={shelf.names}
    onname={(to) => shelf.create(to, document.text)}
    {onclose}
  />
{:else if asking === 'delete'}
  <Confirm
    title={t.workshop.deleteTitle(name)}
    action={t.workshop.delete}
    onconfirm={() => shelf.remove(document)}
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
</style>
