<script lang="ts">
  import type { Stats, StatsPart } from '../../shared/stats/types'
  import { appState } from '../app/app-state.svelte'
  import { call } from '../app/bridge'
  import { t } from '../locales'
  import PlayerList from '../players/PlayerList.svelte'
  import Choice from '../ui/Choice.svelte'
  import Page from '../ui/Page.svelte'
  import Panel from '../ui/Panel.svelte'
  import DataActions from './DataActions.svelte'
  import { GAME_STATS_UIS } from './game-stats-uis'
  import GameStats from './GameStats.svelte'
  import History from './History.svelte'
  import SlotStats from './SlotStats.svelte'
  import { STATS_PARTS, statsState, type Tab } from './stats-state.svelte'

  const tabs: { value: Tab; label: string }[] = $derived([
    ...STATS_PARTS.map((value) => ({ value, label: t.system.screens[value] })),
    { value: 'history', label: t.stats.history },
    { value: 'data', label: t.stats.data },
  ])

  let stats = $state.raw<Stats>()

  const tab = $derived(statsState.tab ?? STATS_PARTS.find(hasFigures) ?? STATS_PARTS[0])

  function hasFigures(part: StatsPart): boolean {
    if (!stats) return false
    return (part === 'slots' ? stats.wallet.spins : stats.totals[part].figures.all.form.count) > 0
  }

  async function load(): Promise<void> {
    stats = await call('stats:open')
    if (stats.reviewsPending) stats = await call('stats:afterReviews')
  }

  $effect(() => {
    void [statsState.resetCount, appState.players]
    void load()
  })
</script>

<Page title={t.system.screens.stats}>
  {#snippet extra()}
    <Choice
      label={t.stats.section}
      options={tabs}
      value={tab}
      onchange={(chosen) => (statsState.tab = chosen)}
    />
  {/snippet}

  {#if stats}
    {#key tab}
      <div class="tab-content arrives" {@attach (content) => content.parentElement?.scrollTo(0, 0)}>
        {#if tab === 'slots'}
          <SlotStats wallet={stats.wallet} />
        {:else if tab === 'history'}
          <History {stats} />
        {:else if tab === 'data'}
          <div class="pair top">
            <Panel title={t.players.players}><PlayerList /></Panel>
            <Panel title={t.statsData.title}><DataActions /></Panel>
          </div>
        {:else}
          <GameStats game={tab} ui={GAME_STATS_UIS[tab]} totals={stats.totals[tab]} />
        {/if}
      </div>
    {/key}
  {/if}
</Page>

<style>
  .tab-content {
    display: flex;
    flex-direction: column;
    gap: 1rem;
    min-height: 100%;

    /* What the sections share. */
    :global(.pair) {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 1rem;
    }

    :global(.chart-area) {
      display: grid;
      flex: 1 0 12.5rem;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }

    :global(.wins) {
      color: var(--good);
    }

    :global(.draws) {
      color: var(--quiet);
    }

    :global(.losses) {
      color: var(--bad);
    }
  }

  .top {
    align-items: start;
  }
</style>
