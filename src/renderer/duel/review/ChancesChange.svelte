<!-- @component A change in the chances, and the three parts that add up to it. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { ReviewTotals } from '../../../shared/duel/analysis'
  import { t } from '../../locales'
  import Panel from '../../ui/Panel.svelte'
  import { formatChances, formatChange, roundedParts } from './format'

  interface Props extends Omit<ReviewTotals, 'luck'> {
    title: string
    /** Labels the part of the reviewed player (0) or of the opponent (1). */
    label: Snippet<[player: number]>
    children: Snippet
  }

  const { title, start, end, yourCost, theirCost, label, children }: Props = $props()
</script>

<Panel {title}>
  {#snippet extra()}
    <span class="change small" data-testid="chances-change">
      {formatChances(start)} → <b>{formatChances(end)}</b>
    </span>
  {/snippet}
  <dl>
    {#each roundedParts(start, end, yourCost, theirCost) as part, index (index)}
      <dt>
        {#if index < 2}{@render label(index)}{:else}{t.duelReview.luck}{/if}
      </dt>
      <dd class={part > 0 ? 'gain' : part < 0 ? 'problem' : 'quiet'}>{formatChange(part)}</dd>
    {/each}
  </dl>
  {@render children()}
</Panel>

<style>
  .change {
    white-space: nowrap;

    b {
      color: var(--gold);
    }
  }

  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.1rem 0.5rem;
    padding-bottom: 0.5rem;
    border-bottom: var(--hair) solid var(--raised);
  }

  dt {
    display: flex;
    align-items: center;
    gap: 0.4em;
    white-space: nowrap;
  }

  dd {
    font-weight: 600;
    text-align: right;
  }

  .gain {
    color: var(--good);
  }
</style>
