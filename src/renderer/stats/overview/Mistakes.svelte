<!-- @component Each game's costliest recurring mistake, with a button that opens an example as a puzzle. -->
<script lang="ts">
  import { ONE_WIN } from '../../../shared/stats/categories'
  import type { Overview } from '../../../shared/stats/overview'
  import type { Period } from '../../../shared/stats/periods'
  import { GAME_IDS } from '../../app/app-state.svelte'
  import { iconOf } from '../../app/icons'
  import { gameMessages, t } from '../../locales'
  import { practise } from '../../puzzles/selection.svelte'
  import Icon from '../../ui/Icon.svelte'
  import { firstClickOnly } from '../../ui/keys'
  import Panel from '../../ui/Panel.svelte'

  const { overview, period }: { overview: Overview; period: Period } = $props()
  const mistakes = $derived(
    GAME_IDS.flatMap((game) => {
      const { mistake } = overview.games[game]
      return mistake ? [{ game, ...mistake }] : []
    }),
  )
</script>

<Panel title={t.statsOverview.mistake}>
  <div class="mistakes">
    {#each mistakes as { game, kind, games, cost, example } (game)}
      {const { stats, progress } = $derived(gameMessages(game))}
      <div class="item">
        <Icon of={iconOf(game)} size={2.2} />
        <div class="text">
          <p class="title">{progress.mistake(kind)}</p>
          <p class="quiet small">
            {t.statsOverview.mistakeCost(stats.count(games), Number((cost / ONE_WIN).toPrecision(2)))}
          </p>
        </div>
        <button
          class="button"
          aria-label="{t.statsOverview.practise}: {t.system.screens[game]}"
          onclick={firstClickOnly(() => practise(game, example))}
        >
          {t.statsOverview.practise}
        </button>
      </div>
    {:else}
      <p class="quiet">{t.statsOverview.noMistake(period)}</p>
    {/each}
  </div>
</Panel>

<style>
  .mistakes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(30rem, 1fr));
    gap: 0.5rem;
  }

  .text {
    flex: 1;
  }

  .title {
    margin-bottom: 0.15rem;
    color: var(--gold-light);
    font-size: 1.15rem;
  }
</style>
