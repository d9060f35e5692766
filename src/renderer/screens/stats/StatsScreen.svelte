<script lang="ts">
  import { PLACE_NAMES } from '../../../shared/places'
  import { STATS_PARTS, type Stats, type StatsPart } from '../../../shared/stats'
  import { call } from '../../app/bridge'
  import { house } from '../../app/house.svelte'
  import { localised } from '../../i18n/language'
  import { t as players } from '../../i18n/players'
  import { t } from '../../i18n/stats'
  import { t as data } from '../../i18n/stats-data'
  import Choice from '../../ui/Choice.svelte'
  import Page from '../../ui/Page.svelte'
  import Panel from '../../ui/Panel.svelte'
  import PlayerList from '../settings/PlayerList.svelte'
  import DataActions from './DataActions.svelte'
  import GameStats from './GameStats.svelte'
  import History from './History.svelte'
  import SlotStats from './SlotStats.svelte'
  import { view, type Tab } from './view.svelte'

  const tabs: { value: Tab; label: string }[] = $derived([
    ...STATS_PARTS.map((value) => ({ value, label: localised(PLACE_NAMES[value]) })),
    { value: 'history', label: t.history },
    { value: 'data', label: t.data },
  ])

  let stats = $state.raw<Stats>()

  const tab = $derived(view.tab ?? STATS_PARTS.find(hasFigures) ?? 'duel')

  function hasFigures(part: StatsPart): boolean {
    if (!stats) return false
    return (part === 'slots' ? stats.wallet.spins : stats.totals[part].figures.all.form.count) > 0
  }

  async function load(): Promise<void> {
    stats = await call('stats:open')
    if (stats.waiting) stats = await call('stats:appraised')
  }

  $effect(() => {
    void [view.edition, house.players]
    void load()
  })
</script>

<Page title={localised(PLACE_NAMES.stats)}>
  {#snippet extra()}
    <Choice label={t.section} options={tabs} value={tab} onchange={(chosen) => (view.tab = chosen)} />
  {/snippet}

  {#if stats}
    {#key tab}
      <div class="sheet arrives" {@attach (sheet) => sheet.parentElement?.scrollTo(0, 0)}>
        {#if tab === 'slots'}
          <SlotStats wallet={stats.wallet} />
        {:else if tab === 'history'}
          <History {stats} />
        {:else if tab === 'data'}
          <div class="pair top">
            <Panel title={players.players}><PlayerList /></Panel>
            <Panel title={data.title}><DataActions /></Panel>
          </div>
        {:else}
          <GameStats game={tab} totals={stats.totals[tab]} />
        {/if}
      </div>
    {/key}
  {/if}
</Page>

<style>
  .sheet {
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

    :global(.plotted) {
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
