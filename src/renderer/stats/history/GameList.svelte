<!-- @component The history's table. It is one tab stop, whose keys act on the marked row. -->
<script lang="ts">
  import { announce } from '../../app/messages.svelte'
  import { t } from '../../locales'
  import { keyName } from '../../ui/key-name'
  import { focusOnReturn, openGame, statsState } from '../stats-state.svelte'
  import GameRow from './GameRow.svelte'
  import type { LoadedGames } from './loaded-games.svelte'
  import WindowedGrid from './WindowedGrid.svelte'

  const { games, total }: { games: LoadedGames; total: number } = $props()

  function open(index: number): void {
    const entry = games.at(index)
    statsState.place.active = index
    if (entry) openGame(entry, 'history')
  }

  async function toggleStar(index: number): Promise<void> {
    const entry = games.at(index)
    statsState.place.active = index
    if (!entry) return
    await games.toggleStar(entry)
    announce(entry.starred ? t.statsHistory.starRemoved : t.statsHistory.starAdded)
  }

  function act(event: KeyboardEvent, index: number): void {
    const action = { Enter: open, s: toggleStar, Space: toggleStar }[keyName(event)]
    if (!action) return
    event.preventDefault()
    if (!event.repeat) void action(index)
  }
</script>

<div class="list">
  <WindowedGrid
    aria-label={t.stats.history}
    aria-describedby="history-keys"
    {total}
    bind:place={statsState.place}
    onopen={open}
    onkey={act}
    {@attach focusOnReturn('history')}
  >
    {#snippet header()}
      {#each Object.entries(t.statsHistory.columns) as [column, name] (column)}
        <div role="columnheader" class={['quiet small', column]}>
          <span class={{ spoken: column === 'star' || column === 'open' }}>{name}</span>
        </div>
      {/each}
    {/snippet}
    {#snippet row(index)}
      {const entry = $derived(games.at(index))}
      {#if entry}
        <GameRow {entry} onopen={() => open(index)} onstar={() => toggleStar(index)} />
      {:else}
        <div role="gridcell" class="waiting"><span class="spoken">{t.statsHistory.loading}</span></div>
      {/if}
    {/snippet}
  </WindowedGrid>
</div>
<div class="foot quiet small">
  <p>{t.statsHistory.note}</p>
  <p id="history-keys"><kbd>Enter</kbd> {t.statsHistory.keys.open} <kbd>S</kbd> {t.statsHistory.keys.star}</p>
</div>

<style>
  .list {
    --columns: 2.2em 12.5em 7.5em minmax(0, 1fr) minmax(0, 1.15fr) 4.4em 4.8em 4.8em 6.2em;
    display: grid;
    flex: 1 0 11rem;
    border-radius: var(--radius);
    background: var(--panel);

    :global(:is(.points, .accuracy, .luck)) {
      text-align: right;
    }
  }

  .waiting {
    grid-column: 2 / -1;
    height: 0.7em;
    border-radius: 1em;
    background: var(--raised);
  }

  .foot {
    display: flex;
    justify-content: space-between;
    gap: 1rem;
    margin-block: -0.3rem;

    p:last-child {
      flex: none;
    }
  }

  kbd + kbd {
    margin-left: 0.7em;
  }

  /* The game is shown by its icon alone. */
  @container page (width < 72rem) {
    .list {
      --columns: 2.2em 12.5em 2.4em minmax(0, 1fr) minmax(0, 1fr) 4em 4.8em 4.6em 5.8em;
    }
  }
</style>
