<script lang="ts">
  import { untrack } from 'svelte'
  import { t } from '../locales'
  import Choice from '../ui/Choice.svelte'
  import { arena, ARENA_GAMES } from './arena.svelte'
  import ConsentDialog from './contest/ConsentDialog.svelte'
  import Contest from './contest/Contest.svelte'
  import DropZone from './DropZone.svelte'
  import Workshop from './workshop/Workshop.svelte'

  /** The folder is polled, because a file watcher misses changes behind links, on network drives and in a replaced folder. */
  const POLL_FILES_MS = 1000

  const { botList } = $derived(arena)

  $effect(() => {
    const shown = botList
    untrack(() => shown.refresh())
    const timer = setInterval(() => document.hidden || shown.refresh(), POLL_FILES_MS)
    return () => {
      clearInterval(timer)
      void shown.flush()
    }
  })
</script>

<svelte:window onfocus={() => botList.refresh()} onblur={() => botList.flush()} />

<div class="arena">
  <header>
    <h1>{t.system.screens.arena}</h1>
    <Choice
      label={t.arena.view}
      options={(['workshop', 'contest'] as const).map((value) => ({ value, label: t.arena.views[value] }))}
      value={arena.view}
      onchange={(view) => (arena.view = view)}
    />
    <p class="quiet clipped">{t.arena.taglines[arena.view]}</p>
    <Choice
      label={t.arena.game}
      options={ARENA_GAMES.map((value) => ({
        value,
        label: t.system.screens[value],
      }))}
      value={arena.game}
      onchange={(game) => (arena.game = game)}
    />
  </header>
  {#if botList.open}
    {#key botList}
      {#if arena.view === 'workshop'}<Workshop document={botList.open} />{:else}<Contest />{/if}
    {/key}
  {/if}
  <DropZone ondrop={(files) => arena.addEntries('drop', files)} />
</div>

{#if arena.question}<ConsentDialog question={arena.question} />{/if}

<style>
  .arena {
    position: relative;
    display: grid;
    grid-template: calc(2.25rem + 2 * var(--gap)) minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    padding: 0 var(--gap) var(--gap);

    :global(.good) {
      --tone: var(--good);
    }

    :global(.bad) {
      --tone: var(--bad);
    }

    :global(.even) {
      --tone: var(--gold);
    }

    :global(.button.slim) {
      flex: none;
      min-height: 2.1em;
      padding: 0.2em 0.8em;
      font-size: max(11.5px, 0.8rem);
    }

    :global(.link) {
      color: var(--gold);
      text-align: start;
      text-decoration: underline;
      text-underline-offset: 0.2em;
    }

    :global(.caption) {
      color: var(--gold);
      font: 600 max(11px, 0.72rem) var(--text-font);
      letter-spacing: 0.08em;
      text-transform: uppercase;
    }

    :global(code) {
      font: max(11px, 0.76rem) / 1.5 var(--code-font);
    }
  }

  header {
    display: grid;
    grid-template-columns: auto auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--gap);
  }

  h1 {
    color: var(--gold-light);
  }
</style>
