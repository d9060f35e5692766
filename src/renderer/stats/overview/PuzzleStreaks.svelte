<script lang="ts">
  import Flame from '~icons/game-icons/flame'
  import type { GameId } from '../../../shared/games'
  import type { Overview } from '../../../shared/stats/overview'
  import { GAME_IDS } from '../../app/app-state.svelte'
  import { navigation } from '../../app/navigation.svelte'
  import { t } from '../../locales'
  import { selection } from '../../puzzles/selection.svelte'
  import Icon from '../../ui/Icon.svelte'
  import Panel from '../../ui/Panel.svelte'

  const { overview }: { overview: Overview } = $props()

  function open(game: GameId): void {
    Object.assign(selection, { game, kind: 'daily' })
    navigation.go('puzzles')
  }
</script>

<Panel title={t.statsOverview.puzzleStreak}>
  {#each GAME_IDS as game (game)}
    {const { streak, bestStreak } = $derived(overview.puzzles[game])}
    <button class="item" title={t.puzzles.next.today} onclick={() => open(game)}>
      <span class="quiet"><Icon of={Flame} tone={streak > 0 ? 'gold' : 'plain'} size={2.2} /></span>
      <span class="text">
        <span><b class={['title', { quiet: streak === 0 }]}>{t.puzzles.days(streak)}</b></span>
        <span class="quiet small">
          {t.system.screens[game]} · {bestStreak > 0
            ? t.statsOverview.bestStreak(bestStreak)
            : t.statsOverview.startStreak}
        </span>
      </span>
    </button>
  {/each}
</Panel>

<style>
  button {
    flex: 1;
  }

  b {
    font-size: 1.4rem;

    &:not(.quiet) {
      color: var(--gold-light);
    }
  }
</style>
