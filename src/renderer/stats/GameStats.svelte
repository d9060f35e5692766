<script lang="ts">
  import type { GameId } from '../../shared/games'
  import { sum } from '../../shared/platform/collections'
  import { HALF_WINS, type Scope } from '../../shared/stats/categories'
  import type { GameTotals } from '../../shared/stats/totals-schema'
  import { overallTally } from '../../shared/stats/types'
  import { gamesIn } from '../../shared/table/tally'
  import { appState } from '../app/app-state.svelte'
  import { gameMessages, t } from '../locales'
  import { number } from '../locales/format'
  import Panel from '../ui/Panel.svelte'
  import EndingsChart from './EndingsChart.svelte'
  import { meanOf, NO_VALUE, scoreOf, share, signed } from './figures'
  import { GAME_STATS_UIS } from './game-stats-uis'
  import LatestResults from './LatestResults.svelte'
  import LuckPanel from './LuckPanel.svelte'
  import Rivalries from './Rivalries.svelte'
  import RollingAverage from './RollingAverage.svelte'
  import TallyTable from './TallyTable.svelte'
  import Tiles, { type Tile } from './Tiles.svelte'

  const { game, totals, scope }: { game: GameId; totals: GameTotals; scope: Scope } = $props()

  const ui = $derived(GAME_STATS_UIS[game])
  const figures = $derived(totals.figures[scope])
  const streaks = $derived(totals.streaks[scope])
  const { accuracy } = $derived(figures.skill)

  const tiles = $derived.by((): Tile[] => {
    const tally = overallTally(totals, scope)
    const margin = meanOf(figures.margins)
    return [
      { name: gameMessages(game).stats.played, value: number(gamesIn(tally)), note: t.stats.tally(tally) },
      { name: t.stats.score, value: scoreOf(tally), note: t.stats.scoreNote },
      {
        name: t.stats.streak,
        value: t.stats.currentStreak(streaks.current),
        note: t.stats.longest(streaks.wins, streaks.losses),
      },
      {
        name: t.stats.margin,
        value: margin === null ? NO_VALUE : signed(margin),
        note: gameMessages(game).stats.marginNote,
      },
      {
        name: t.stats.accuracy,
        value: share(sum(accuracy.sums), 100 * accuracy.count),
        note: gameMessages(game).stats.accuracyNote,
      },
      ...(ui.tiles?.(figures) ?? []),
    ]
  })
</script>

<Tiles {tiles} />
<LuckPanel {game} {figures} />

<div class="columns">
  <div class="column">
    <Panel title={t.stats.opponents}><Rivalries {game} {totals} kind={scope} /></Panel>
    <Panel title={t.stats.firstMove}>
      <TallyTable
        heading={t.stats.firstMoved}
        rows={(['first', 'second'] as const).map((seat) => ({
          name: t.stats.seats[seat],
          tally: figures[seat],
        }))}
      />
    </Panel>
    {#if ui.Panel}<ui.Panel />{/if}
    {#if appState.games[game].matches || totals.streaks.matches.latest.length > 0}
      {const { current, wins, losses, latest } = $derived(totals.streaks.matches)}
      <Panel title={t.stats.matches}>
        {#snippet extra()}{#if latest.length > 0}<LatestResults outcomes={latest} />{/if}{/snippet}
        {#if latest.length === 0}
          <p class="quiet">{t.stats.noMatches}</p>
        {:else}
          <Rivalries {game} {totals} kind="matches" />
          <p class="quiet small">
            {t.stats.matchStreaks(current, wins, losses)}
          </p>
        {/if}
      </Panel>
    {/if}
  </div>

  <div class="column">
    <Panel title={t.stats.form}>
      {#snippet extra()}<LatestResults outcomes={streaks.latest} />{/snippet}
      <RollingAverage
        {game}
        name={t.stats.score}
        trend={figures.form}
        full={HALF_WINS.wins}
        reference={{ y: 0.5 }}
      />
    </Panel>
    <Panel title={t.stats.accuracyOverTime}>
      <RollingAverage {game} name={t.stats.accuracy} trend={accuracy} full={100} colour="var(--defence)" />
    </Panel>
    <EndingsChart {game} bars={ui.endings(figures)} />
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: min(1rem, var(--gap));
  }

  .column {
    display: grid;
    gap: min(1rem, var(--gap));

    /* Panels below the window's edge are not laid out until they are scrolled to. */
    > :global(*) {
      content-visibility: auto;
      contain-intrinsic-height: auto 16rem;
    }
  }
</style>
