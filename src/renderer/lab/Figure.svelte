<!-- @component A figure, marked if its digits differ from those of the pinned or the shipped machine at the same bet. -->
<script lang="ts">
  import type { Odds } from '../../shared/slots/odds'
  import { lab } from './lab.svelte'

  interface Props {
    odds: Odds
    of(odds: Odds): number
    format(value: number): string
    /** Shows the other figure too, which is otherwise a tooltip. */
    compared?: boolean
  }

  const { odds, of, format, compared }: Props = $props()
  const [now, before] = $derived([of(odds), of(lab.baselineOdds(odds) ?? odds)])
  const baseline = $derived(lab.baselineText(format(before)))
</script>

{#if format(before) === format(now)}
  <span class="now">{format(now)}</span>
{:else}
  <span class="figure" title={baseline}>
    <span class={['mark', { compared }]} aria-hidden="true">
      {compared ? `${format(before)} →` : now > before ? '▲' : '▼'}
    </span>
    <span class="now">{format(now)}</span>
    <span class="spoken">({baseline})</span>
  </span>
{/if}

<style>
  .figure {
    position: relative;
  }

  .now,
  .mark {
    white-space: nowrap;
  }

  .mark {
    color: var(--gold);
    font: 0.6rem var(--text-font);
  }

  .compared {
    color: var(--quiet);
    font-size: max(11.5px, 0.8rem);

    + .now {
      color: var(--gold-light);
    }
  }
</style>
