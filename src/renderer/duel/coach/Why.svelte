<!-- @component The coach's one sentence of why, and what the stars on the cards mean. -->
<script lang="ts">
  import type { CardAdvice } from '../../../shared/duel/analysis'
  import type { Reason } from '../../../shared/duel/explanations'
  import { announce } from '../../app/messages.svelte'
  import { describeReason, legendOf } from './advice-text'
  import RatingMark from './RatingMark.svelte'

  const { cards, reason }: { cards: readonly CardAdvice[]; reason: Reason } = $props()
  const sentence = $derived(describeReason(reason))
  const legend = $derived(legendOf(cards, reason))

  $effect(() => announce(sentence))
</script>

<p class="sentence arrives" data-testid="why">{sentence}</p>
{#if legend}<p class="legend quiet small arrives">
    <span><RatingMark rating="advised" /></span>{legend}
  </p>{/if}

<style>
  .sentence {
    padding-left: 0.65em;
    border-left: 0.15em solid var(--gold);
    font-size: max(12.5px, 0.94rem);
    line-height: 1.35;
  }

  .legend {
    display: flex;
    gap: 0.45em;
    margin-top: 0.6rem;
    line-height: 1.3;

    span {
      color: var(--gold-light);
    }
  }
</style>
