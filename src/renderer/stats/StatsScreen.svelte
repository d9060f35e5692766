<script lang="ts">
  import { getAbortSignal } from 'svelte'
  import type { Stats } from '../../shared/stats/types'
  import { appState } from '../app/app-state.svelte'
  import { call } from '../app/bridge'
  import { t } from '../locales'
  import PlayerList from '../players/PlayerList.svelte'
  import Choice from '../ui/Choice.svelte'
  import Page from '../ui/Page.svelte'
  import Panel from '../ui/Panel.svelte'
  import DataActions from './DataActions.svelte'
  import GameTab from './GameTab.svelte'
  import History from './history/History.svelte'
  import Overview from './overview/Overview.svelte'
  import SlotTab from './SlotTab.svelte'
  import { STATS_PARTS, statsState, type Tab } from './stats-state.svelte'

  const tabs: { value: Tab; label: string }[] = $derived([
    { value: 'overview', label: t.stats.overview },
    ...STATS_PARTS.map((value) => ({ value, label: t.system.screens[value] })),
    { value: 'history', label: t.stats.history },
    { value: 'data', label: t.stats.data },
  ])
  const { tab } = $derived(statsState)

  let stats = $state.raw<Stats>()

  async function load(outdated: AbortSignal): Promise<void> {
    const opened = await call('stats:open')
    if (outdated.aborted) return
    stats = opened
    if (!opened.reviewsPending) return
    const reviewed = await call('stats:afterReviews')
    if (outdated.aborted) return
    stats = reviewed
    statsState.reviews++
  }

  // It runs before the tab's own questions, since it is the quickest to answer.
  $effect.pre(() => {
    void [statsState.resets, appState.players]
    void load(getAbortSignal())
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

  {#key tab}
    <div class="tab-content arrives" {@attach (content) => content.parentElement?.scrollTo(0, 0)}>
      {#if tab === 'overview'}
        <Overview {stats} />
      {:else if tab === 'history'}
        <History />
      {:else if tab === 'data'}
        <div class="pair top">
          <Panel title={t.players.players}><PlayerList /></Panel>
          <Panel title={t.statsData.title}><DataActions /></Panel>
        </div>
      {:else if stats && tab === 'slots'}
        <SlotTab wallet={stats.wallet} />
      {:else if stats && tab !== 'slots'}
        <GameTab game={tab} lifetime={stats.totals[tab]} />
      {/if}
    </div>
  {/key}
</Page>

<style>
  .tab-content {
    display: flex;
    flex-direction: column;
    gap: min(1rem, var(--gap));
    min-height: 100%;

    /* What the sections share. */
    :global(.pair) {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: min(1rem, var(--gap));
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
