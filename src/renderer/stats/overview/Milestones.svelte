<!-- @component Every milestone, reached or not. One that was reached in a game opens it. -->
<script lang="ts">
  import type { Component } from 'svelte'
  import Flame from '~icons/game-icons/flame'
  import { PUZZLE_MILESTONES, type MilestoneState, type Overview } from '../../../shared/stats/overview'
  import { GAME_IDS } from '../../app/app-state.svelte'
  import { iconOf } from '../../app/icons'
  import { gameMessages, t } from '../../locales'
  import type { MilestoneMessages } from '../../locales/game-messages'
  import Icon from '../../ui/Icon.svelte'
  import AllTimePanel from '../AllTimePanel.svelte'
  import { dayOf } from '../figures'
  import { GAME_STATS_UIS } from '../game-stats-uis'
  import { focusOnReturn, openGame } from '../stats-state.svelte'

  type Medal = Omit<MilestoneState, 'id'> & MilestoneMessages & { icon: Component }

  const { overview }: { overview: Overview } = $props()

  const groups = $derived([
    ...GAME_IDS.map((game) => {
      const icons: Record<string, Component> = GAME_STATS_UIS[game].milestoneIcons
      const words = gameMessages(game).progress.milestones
      const medals = overview.games[game].milestones.map(({ id, ...state }): Medal => ({
        ...state,
        ...words[id],
        icon: icons[id],
      }))
      return { screen: game, medals }
    }),
    {
      screen: 'puzzles' as const,
      medals: PUZZLE_MILESTONES.map((days): Medal => ({
        ...t.statsOverview.puzzleMilestone(days),
        reached: GAME_IDS.some((game) => overview.puzzles[game].bestStreak >= days),
        icon: Flame,
      })),
    },
  ])
</script>

{#snippet face({ name, goal, icon, reached, at }: Medal)}
  <span class={['medal', { reached }]}><Icon of={icon} tone={reached ? 'gold' : 'plain'} size={1.9} /></span>
  <span class="text">
    <b class={['title', { quiet: !reached }]}>{name}</b>
    <span class="quiet small">{goal}</span>
    {#if reached}
      <span class="small wins">✓ {at === undefined ? t.statsOverview.reached : dayOf(at)}</span>
    {:else}
      <span class="spoken">{t.statsOverview.notReached}</span>
    {/if}
  </span>
{/snippet}

<AllTimePanel title={t.statsOverview.milestones}>
  {#each groups as { screen, medals } (screen)}
    <h3>
      <Icon of={iconOf(screen)} />
      {t.system.screens[screen]}
      <span class="quiet small">
        {t.statsOverview.reachedOf(medals.filter(({ reached }) => reached).length, medals.length)}
      </span>
    </h3>
    <ul>
      {#each medals as medal, index (index)}
        {const { entry } = $derived(medal)}
        {const opener = $derived(`milestone ${screen} ${index}`)}
        <li>
          {#if entry}
            <button
              class="item"
              title={gameMessages(entry.game).stats.open}
              onclick={() => openGame(entry, opener)}
              {@attach focusOnReturn(opener)}
            >
              {@render face(medal)}
            </button>
          {:else}
            <div class="item">{@render face(medal)}</div>
          {/if}
        </li>
      {/each}
    </ul>
  {/each}
  <p class="quiet small">{t.statsOverview.milestonesNote}</p>
</AllTimePanel>

<style>
  h3 span {
    margin-left: 0.4rem;
    font-family: var(--text-font);
    font-weight: 400;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(15.5rem, 22%), 1fr));
    gap: 0.5rem;
  }

  li {
    position: relative;
    display: grid;
  }

  .medal {
    display: grid;
    flex: none;
    place-items: center;
    width: 3rem;
    height: 3rem;
    border: var(--hair) dashed var(--quiet);
    border-radius: 50%;
    color: var(--quiet);
    opacity: 0.55;
  }

  .reached {
    border: 0.12rem solid var(--gold);
    background: radial-gradient(circle at 50% 30%, var(--lapis), var(--night) 85%);
    box-shadow: 0 0 0.7rem #e9bd5c40;
    opacity: 1;
  }

  b {
    font-size: 1.05rem;

    &:not(.quiet) {
      color: var(--gold-light);
    }
  }
</style>
