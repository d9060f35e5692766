<script lang="ts">
  import type { Standing } from '../../shared/puzzles/types'
  import { t } from '../locales'
  import Panel from '../ui/Panel.svelte'

  const { standing, change }: { standing: Standing; change?: number } = $props()
  const { rating, tried, solved } = $derived(standing)
</script>

<Panel title={t.puzzles.rating}>
  {#snippet extra()}<b class="title" data-testid="rating">{rating}</b>{/snippet}
  <p class="quiet small" role="status">
    {#if change}<span class={change > 0 ? 'gain' : 'problem'}>{t.puzzles.ratingChange(change)}</span>{/if}
    {tried > 0 ? t.puzzles.record(solved, tried) : t.puzzles.ratingNote}
  </p>
</Panel>

<style>
  b {
    color: var(--gold);
    font-size: 1.6rem;
  }

  .gain {
    color: var(--good);
  }
</style>
