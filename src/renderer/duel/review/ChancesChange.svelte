<!-- @component A panel about a change in the chances. It ends with the parts that add up to the change. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { ReviewTotals } from '../../../shared/duel/analysis'
  import Panel from '../../ui/Panel.svelte'
  import { formatChances } from './format'
  import { describeParts } from './story-text'

  interface Props extends Omit<ReviewTotals, 'luck'> {
    title: string
    /** The reviewed player, as `whoIs` gives them. */
    who: string | null
    children: Snippet
  }

  const { title, who, start, end, yourCost, theirCost, children }: Props = $props()
  const parts = $derived(describeParts(who, start, end, yourCost, theirCost))
</script>

<Panel {title}>
  {#snippet extra()}
    <span class="change small" data-testid="chances-change">
      {formatChances(start)} → <b>{formatChances(end)}</b>
    </span>
  {/snippet}
  {@render children()}
  {#if parts}<p class="parts quiet small" data-testid="parts">{parts}</p>{/if}
</Panel>

<style>
  .change {
    white-space: nowrap;

    b {
      color: var(--gold);
    }
  }

  .parts {
    padding-top: 0.5rem;
    border-top: var(--hair) solid var(--raised);
    overflow-wrap: anywhere;
  }
</style>
