<!-- @component A modal dialog that is open for as long as it is mounted. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import { t } from '../locales'
  import { dialogOpened } from './dialog-events'
  import { rememberFocus } from './keys'

  interface Props {
    title: string
    /** Without it, the player cannot close the dialog. */
    onclose?(): void
    /** In rem. */
    width?: number
    children: Snippet
    /** The buttons at its foot. The first one takes the focus, unless a field comes before it. */
    actions?: Snippet
  }

  const { title, onclose, width = 30, children, actions }: Props = $props()

  function show(dialog: HTMLDialogElement): () => void {
    const restoreFocus = rememberFocus()
    // A stray click outside must not throw away what has been typed.
    const closedBy = dialog.querySelector('[type=text]') ? 'closerequest' : 'any'
    dialog.setAttribute('closedby', onclose ? closedBy : 'none')
    dialog.showModal()
    untrack(dialogOpened)
    return () => queueMicrotask(restoreFocus)
  }
</script>

<dialog class="arrives" aria-label={title} style:width="{width}rem" {onclose} {@attach show}>
  <h2>{title}</h2>
  {@render children()}
  {#if actions}<div class="row actions">{@render actions()}</div>{/if}
  {#if onclose}<button class="close" aria-label={t.common.close} onclick={onclose}>×</button>{/if}
</dialog>

<style>
  dialog {
    max-height: 94vh;
    margin: auto;
    padding: 1.5rem;
    border: var(--hair) solid var(--gold-dark);
    border-radius: 1.25rem;
    background: var(--panel);
    color: var(--text);
    font: 0.95rem/1.5 var(--text-font);
    text-align: start;

    &[open] {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 1rem;
    }

    &::backdrop {
      background: #04060dbb;
    }
  }

  h2 {
    padding-right: 2rem;
    color: var(--gold-light);
    font-size: 1.5rem;
    overflow-wrap: anywhere;
  }

  .actions {
    justify-content: end;
  }

  .close {
    position: absolute;
    inset: 1.2rem 1.2rem auto auto;
    width: 2.2rem;
    height: 2.2rem;
    border-radius: 50%;
    color: var(--quiet);
    font-size: 1.5rem;
    line-height: 1;

    &:hover {
      color: var(--text);
    }
  }
</style>
