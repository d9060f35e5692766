<script lang="ts">
  import Trophy from '~icons/game-icons/laurels-trophy'
  import { t } from '../../locales'
  import Icon from '../../ui/Icon.svelte'
  import Panel from '../../ui/Panel.svelte'
  import { arena } from '../arena.svelte'
  import { startProblemLine, startProblemText } from '../contest-text'
  import Banner from './Banner.svelte'
  import LineUp from './LineUp.svelte'
  import Report from './Report.svelte'
  import RunningContest from './RunningContest.svelte'

  const { contest } = arena
  const results = $derived(contest.results[contest.shown])
</script>

<div class="contest">
  <LineUp />
  <div class="output">
    {#if arena.running}
      <div class="scroller"><RunningContest running={arena.running} /></div>
    {:else}
      {#if contest.startProblems.length > 0}
        <Panel title={t.arena.didNotStart}>
          {#snippet extra()}<button class="button slim" onclick={() => (contest.startProblems = [])}>
              {t.common.understood}
            </button>{/snippet}
          <ul>
            {#each contest.startProblems as startProblem (startProblem)}
              <li>
                <button
                  class="link"
                  onclick={() => arena.edit(startProblem.botRef, startProblemLine(startProblem))}
                >
                  {startProblem.botRef.id}
                </button>
                <span class="problem selectable">{startProblemText(startProblem)}</span>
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

  .output {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;

    :global(.scroller) {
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
