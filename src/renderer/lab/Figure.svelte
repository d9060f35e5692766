<!-- @component A figure, marked if its digits differ from those of the shipped machine at the same bet. -->
<script lang="ts">
  import type { Odds } from '../../shared/slots/odds'
  import { t } from '../locales'
  import { lab } from './lab.svelte'

  interface Props {
    odds: Odds
    of(odds: Odds): number
    format(value: number): string
    /** Shows the shipped figure too, which is otherwise a tooltip. */
    compared?: boolean
  }

  const { odds, of, format, compared }: Props = $props()
  const [now, before] = $derived([of(odds), of(lab.shipped(odds) ?? odds)])
  const shipped = $derived(t.lab.shipped(format(before)))
</script>

{#if format(before) === format(now)}
  <span class="now">{format(now)}</span>
{:else}
  <span class="figure" title={shipped}>
    <span class={['mark', { compared }]} aria-hidden="true">
      {compared ? `${format(before)} →` : now > before ? '▲' : '▼'}
    </span>
    <span class="now">{format(now)}</span>
    <span class="spoken">({shipped})</span>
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
