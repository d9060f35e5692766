<script lang="ts">
  import Trophy from '~icons/game-icons/laurels-trophy'
  import { t } from '../../locales'
  import Icon from '../../ui/Icon.svelte'
  import Panel from '../../ui/Panel.svelte'
  import { arena } from '../arena.svelte'
  import { obstacleLine, obstacleText } from '../wording'
  import Banner from './Banner.svelte'
  import LineUp from './LineUp.svelte'
  import Live from './Live.svelte'
  import Report from './Report.svelte'

  const { ring } = arena
  const results = $derived(ring.results[ring.shown])
</script>

<div class="contest">
  <LineUp />
  <div class="stage">
    {#if arena.running}
      <div class="sheet"><Live running={arena.running} /></div>
    {:else}
      {#if ring.obstacles.length > 0}
        <Panel title={t.arena.didNotStart}>
          {#snippet extra()}<button class="button slim" onclick={() => (ring.obstacles = [])}>
              {t.common.understood}
            </button>{/snippet}
          <ul>
            {#each ring.obstacles as obstacle (obstacle)}
              <li>
                <button class="link" onclick={() => arena.edit(obstacle.entrant, obstacleLine(obstacle))}>
                  {obstacle.entrant.id}
                </button>
                <span class="problem selectable">{obstacleText(obstacle)}</span>
              </li>
            {/each}
          </ul>
        </Panel>
      {/if}
      {#if results}
        <Report {results} />
      {:else}
        <div class="empty">
          <Banner title={t.arena.emptyTitle}>
            <span><Icon of={Trophy} size={6} /></span>
            {#each t.arena.emptyNotes as note (note)}<p>{note}</p>{/each}
          </Banner>
        </div>
      {/if}
    {/if}
  </div>
</div>

<style>
  .contest {
    display: grid;
    grid-template: minmax(0, 1fr) / 16rem minmax(0, 1fr);
    gap: 0.8rem;
  }

  .stage {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;

    :global(.sheet) {
      position: relative;
      display: grid;
      flex: 1;
      grid-auto-rows: max-content;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.8rem;
      min-height: 0;
      overflow-y: auto;
      border-radius: var(--radius);
    }
  }

  ul {
    max-height: 9rem;
    overflow-y: auto;
  }

  .link {
    margin-right: 0.5em;
    outline-offset: -0.14rem;
  }

  .empty {
    display: grid;
    flex: 1;

    p {
      max-width: 30rem;
      margin-inline: auto;
      color: var(--on-felt);
    }
  }
</style>
