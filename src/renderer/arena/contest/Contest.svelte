<script lang="ts">
  import { t } from '../../locales'
  import Panel from '../../ui/Panel.svelte'
  import { arena } from '../arena.svelte'
  import LineUp from './LineUp.svelte'
  import Rejected from './Rejected.svelte'
  import Results from './Results.svelte'
  import RunningContest from './RunningContest.svelte'
  import SavedContests from './SavedContests.svelte'

  const { contest } = arena
</script>

<div class="contest">
  <LineUp />
  <div class="output">
    {#if arena.running}
      <div class="scroller"><RunningContest running={arena.running} /></div>
    {:else}
      {#if contest.rejected.length > 0}
        <Panel title={t.arena.didNotStart}>
          {#snippet extra()}<button class="button slim" onclick={() => (contest.rejected = [])}>
              {t.common.understood}
            </button>{/snippet}
          <div class="rejected"><Rejected rejected={contest.rejected} /></div>
        </Panel>
      {/if}
      {#if contest.results}<Results results={contest.results} />{:else}<SavedContests />{/if}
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

  .rejected {
    max-height: 9rem;
    overflow-y: auto;
  }
</style>
