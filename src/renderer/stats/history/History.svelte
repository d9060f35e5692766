<script lang="ts">
  import Glass from '~icons/game-icons/magnifying-glass'
  import { call } from '../../app/bridge'
  import { toast } from '../../app/messages.svelte'
  import { t } from '../../locales'
  import EmptyState from '../EmptyState.svelte'
  import Placeholder from '../Placeholder.svelte'
  import PlayerHeader from '../PlayerHeader.svelte'
  import { showHistory, statsState } from '../stats-state.svelte'
  import { transfer } from '../transfer.svelte'
  import Waiting from '../Waiting.svelte'
  import Filters from './Filters.svelte'
  import GameList from './GameList.svelte'
  import { isFiltered, LoadedGames } from './loaded-games.svelte'

  const games = new LoadedGames()
  const { page } = $derived(games)

  async function save(format: 'csv' | 'xlsx'): Promise<void> {
    const { filter } = statsState
    toast(
      t.common.savedTo(await transfer.run('export', () => call('stats:exportHistory', { filter, format }))),
    )
  }
</script>

{#if page?.total === 0 && !isFiltered(page.filter)}
  <EmptyState of="history" />
{:else if page}
  <PlayerHeader note={t.statsHistory.count(page.total, isFiltered(page.filter))}>
    {#each ['xlsx', 'csv'] as const as format (format)}
      <button
        class="button"
        title={t.statsHistory.exportNote}
        disabled={page.total === 0}
        onclick={() => save(format)}
      >
        {t.statsHistory.export[format]}
      </button>
    {/each}
  </PlayerHeader>
  <Filters />
  {#if page.total === 0}
    {const { from, to, starred } = $derived(page.filter)}
    {const reason = $derived(from && to && from > to ? 'dates' : starred ? 'starred' : 'other')}
    <Placeholder icon={Glass} title={t.statsHistory.noMatch} note={t.statsHistory.noMatchNotes[reason]}>
      <button class="button primary" onclick={() => showHistory({})}>
        {t.statsHistory.showAll}
      </button>
    </Placeholder>
  {:else}
    <GameList {games} total={page.total} />
  {/if}
{:else}<Waiting />
{/if}
{#if page?.totalsOnly}<p class="quiet small">{t.statsHistory.totalsOnly(page.totalsOnly)}</p>{/if}
