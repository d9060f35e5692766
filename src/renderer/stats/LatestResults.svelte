<!-- @component The last few results, as a row of letters. -->
<script lang="ts">
  import type { Outcome } from '../../shared/table/tally'
  import { t } from '../locales'

  const { outcomes }: { outcomes: Outcome[] } = $props()
  const names = $derived(outcomes.map((outcome) => t.stats.outcome[outcome]))
</script>

<div role="img" aria-label={t.stats.latestList(names)} title={t.stats.latest}>
  {#each outcomes as outcome, index (index)}<span class={outcome}>{t.stats.letters[outcome]}</span>{/each}
</div>

<style>
  div {
    display: flex;
    gap: 0.15rem;
    min-width: 0;
  }

  span {
    width: 1.2rem;
    border-radius: 0.3rem;
    background: color-mix(in srgb, currentColor 15%, var(--ground));
    font-size: 0.72rem;
    font-weight: 700;
    line-height: 1.35rem;
    text-align: center;
  }
</style>
