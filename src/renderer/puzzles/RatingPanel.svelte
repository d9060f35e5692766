<script lang="ts">
  import type { Standing } from '../../shared/puzzles/types'
  import { t } from '../locales'
  import Panel from '../ui/Panel.svelte'

  const { standing, change }: { standing: Standing; change?: number } = $props()
  const { rating, tried, solved } = $derived(standing)
</script>

<Panel title={t.puzzles.rating}>
  {#snippet extra()}
    <p role="status">
      {#if change}
        <span class={['small', change > 0 ? 'gain' : 'problem']} aria-hidden="true">
          {change > 0 ? '+' : '−'}{Math.abs(change)}
        </span>
        <span class="spoken">{t.puzzles.ratingChange(change)}</span>
      {/if}
      <b class="title" data-testid="rating">{rating}</b>
    </p>
  {/snippet}
  <p class="quiet small">{tried > 0 ? t.puzzles.record(solved, tried) : t.puzzles.ratingNote}</p>
</Panel>

<style>
  [role='status'] {
    position: relative;
    white-space: nowrap;
  }

  b {
    color: var(--gold);
    font-size: 1.6rem;
  }

  .gain {
    color: var(--good);
  }
</style>
