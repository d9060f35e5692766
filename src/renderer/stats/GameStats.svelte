<script lang="ts">
  import type { GameId } from '../../shared/games'
  import { sum } from '../../shared/platform/collections'
  import { HALVES, SCOPES } from '../../shared/stats/categories'
  import type { GameTotals } from '../../shared/stats/totals-schema'
  import { overall } from '../../shared/stats/types'
  import { gamesIn, OUTCOMES } from '../../shared/table/tally'
  import { appState } from '../app/app-state.svelte'
  import { gameMessages, t } from '../locales'
  import { number } from '../locales/format'
  import type { GameStatsUi } from '../table/game-ui'
  import Choice from '../ui/Choice.svelte'
  import Panel from '../ui/Panel.svelte'
  import Empty from './Empty.svelte'
  import Endings from './Endings.svelte'
  import { meanOf, NOTHING, scoreOf, share, signed } from './figures'
  import Latest from './Latest.svelte'
  import Luck from './Luck.svelte'
  import Rivalries from './Rivalries.svelte'
  import Rolling from './Rolling.svelte'
  import Tallies from './Tallies.svelte'
  import Tiles, { type Tile } from './Tiles.svelte'
  import { view } from './view.svelte'
  import Whose from './Whose.svelte'

  const { game, ui, totals }: { game: GameId; ui: GameStatsUi; totals: GameTotals } = $props()

  const scopes = $derived(SCOPES.filter((scope) => totals.figures[scope].form.count > 0))
  const scope = $derived(scopes.includes(view.scope) ? view.scope : 'all')
  const figures = $derived(totals.figures[scope])
  const streaks = $derived(totals.streaks[scope])
  const { accuracy } = $derived(figures.skill)

  const tiles = $derived.by((): Tile[] => {
    const record = overall(totals, scope)
    const margin = meanOf(figures.margins)
    const counts = OUTCOMES.map((outcome) => `${t.stats.letters[outcome]}\u00a0${number(record[outcome])}`)
    return [
      { name: gameMessages(game).stats.played, value: number(gamesIn(record)), note: counts.join(' · ') },
      { name: t.stats.score, value: scoreOf(record), note: t.stats.scoreNote },
      {
        name: t.stats.streak,
        value: t.stats.run(streaks.current),
        note: t.stats.longest(streaks.wins, streaks.losses),
      },
      {
        name: t.stats.margin,
        value: margin === null ? NOTHING : signed(margin),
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

{#if scopes.length === 0}
  <Empty of={game} />
{:else}
  <Whose note={t.stats.whatCounts}>
    {#if scopes.includes('coached')}
      <Choice
        label={t.stats.scope}
        options={scopes.map((value) => ({ value, label: t.stats.scopes[value] }))}
        value={scope}
        onchange={(chosen) => (view.scope = chosen)}
      />
    {/if}
  </Whose>
  <Tiles {tiles} />
  <Luck {game} {figures} />

  <div class="columns">
    <div class="column">
      <Panel title={t.stats.opponents}><Rivalries {game} {totals} series={scope} /></Panel>
      <Panel title={t.stats.firstMove}>
        <Tallies
          heading={t.stats.firstMoved}
          rows={(['first', 'second'] as const).map((seat) => ({
            name: t.stats.seats[seat],
            tally: figures[seat],
          }))}
        />
      </Panel>
      {#if ui.Panel}<ui.Panel />{/if}
      {#if appState.games[game].matches}
        {const { current, wins, losses, latest } = $derived(totals.streaks.matches)}
        <Panel title={t.stats.matches}>
          {#snippet extra()}{#if latest.length > 0}<Latest outcomes={latest} />{/if}{/snippet}
          {#if latest.length === 0}
            <p class="quiet">{t.stats.noMatches}</p>
          {:else}
            <Rivalries {game} {totals} series="matches" />
            <p class="quiet small">
              {t.stats.streak}: {t.stats.run(current)} · {t.stats.longest(wins, losses)} · {t.stats
                .matchesNote}
            </p>
          {/if}
        </Panel>
      {/if}
    </div>

    <div class="column">
      <Panel title={t.stats.form}>
        {#snippet extra()}<Latest outcomes={streaks.latest} />{/snippet}
        <Rolling {game} name={t.stats.score} trend={figures.form} full={HALVES.wins} reference={{ y: 0.5 }} />
      </Panel>
      <Panel title={t.stats.accuracyOverTime}>
        <Rolling {game} name={t.stats.accuracy} trend={accuracy} full={100} colour="var(--defence)" />
      </Panel>
      <Endings {game} bars={ui.endings(figures)} />
    </div>
  </div>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: 1rem;
  }

  .column {
    display: grid;
    gap: 1rem;

    /* Panels below the window's edge are not laid out until they are scrolled to. */
    > :global(*) {
      content-visibility: auto;
      contain-intrinsic-height: auto 16rem;
    }
  }
</style>
