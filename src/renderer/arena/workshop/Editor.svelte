<!-- @component One bot's code, with its load error or its faults at their lines and in a list below. -->
<script lang="ts" module>
  import { warmEditor } from './editor'

  requestIdleCallback(warmEditor)
</script>

<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import { sameBot, type ContestantSummary } from '../../../shared/arena/contests'
  import { t } from '../../locales'
  import { around } from '../../locales/format'
  import { arena } from '../arena.svelte'
  import { faultText, loadErrorText } from '../fault-text'
  import type { BotDocument } from './document.svelte'
  import { BotEditor, extensionsFor, type Mark } from './editor'

  const CHECK_AFTER_MS = 500

  const { document }: { document: BotDocument } = $props()
  const { botList, contest } = arena
  let host: HTMLElement
  let editor = $state.raw<BotEditor>()

  const [beforeKeys, afterKeys] = $derived(around(t.workshop.exitHint))
  const extensions = $derived(extensionsFor(document))
  const error = $derived(document.checked?.error)
  const upToDate = $derived(document.checked?.text === document.text)
  /** Lines move as the text is edited, so faults are marked only in the text that made them. */
  const faults = $derived.by(() => {
    const played = [contest.trial, contest.results].flatMap((results) => results?.summary.contestants ?? [])
    const isThisText = ({ botRef, version }: ContestantSummary): boolean =>
      botRef !== null &&
      sameBot(botRef, document.botRef) &&
      (botRef.kind === 'sample' || version === document.version)
    return document.dirty ? undefined : played.find(isThisText)?.faults
  })
  const marks: Mark[] = $derived(
    error
      ? [{ line: error.line, text: loadErrorText(error) }]
      : (faults ?? []).map((fault) => ({ line: fault.line, text: faultText(fault) })),
  )

  onMount(() => {
    const created = (editor = new BotEditor(host, document, extensions))
    return () => created.destroy()
  })

  $effect(() => editor?.configure(extensions))
  $effect(() => {
    const { text } = document
    untrack(() => editor)?.setText(text)
  })
  $effect(() => editor?.mark(marks))

  $effect(() => {
    if (!editor || botList.requestedLine === null) return
    editor.goTo(botList.requestedLine)
    botList.requestedLine = null
  })

  $effect(() => {
    void [document.text, document.name]
    const timer = setTimeout(() => document.check(), CHECK_AFTER_MS)
    return () => clearTimeout(timer)
  })
</script>

<div class="code" bind:this={host}></div>
<footer class="small">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div
    class="marks"
    role="status"
    aria-label={t.workshop.problems}
    tabindex={marks.length > 3 ? 0 : undefined}
  >
    {#each marks as { line, text }, index (index)}
      <p class="problem selectable">
        {#if line !== null}<button class="link" onclick={() => editor?.goTo(line)}>
            {t.faults.line(line)}
          </button>{/if}
        {text}
      </p>
    {:else}
      <p class={upToDate ? 'loads' : 'quiet'}>{upToDate ? `✓ ${t.workshop.loads}` : t.workshop.checking}</p>
    {/each}
  </div>
  <p class="quiet exit-hint">{beforeKeys}<kbd>Esc</kbd> <kbd>Tab</kbd>{afterKeys}</p>
</footer>

<style>
  .code {
    flex: 1;
    min-height: 0;
    border-block: var(--hair) solid var(--raised);
    background: var(--night);

    &:focus-within {
      border-color: var(--gold);
    }
  }

  footer {
    display: flex;
    gap: 1rem;
    padding: 0.55rem 1rem;
  }

  .marks {
    flex: 1;
    max-height: 6em;
    overflow-y: auto;
  }

  .link {
    margin-right: 0.4em;
    outline-offset: -0.14rem;
  }

  .loads {
    color: var(--good);
  }

  .exit-hint {
    white-space: nowrap;
  }
</style>
