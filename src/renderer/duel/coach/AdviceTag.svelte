<!-- @component A card's rating, laid over its `Card`. It keeps to the strip that shows in a full hand. -->
<script lang="ts">
  import type { CardAdvice } from '../../../shared/duel/analysis'
  import type { Reason } from '../../../shared/duel/explanations'
  import { rateCard } from './advice-text'
  import RatingMark from './RatingMark.svelte'

  interface Props {
    advice: CardAdvice
    reason: Reason
    /** Whether the next card lies over its right side. */
    isCovered: boolean
    /** For a card with no button, which would otherwise have the rating as its description. */
    isSpoken?: boolean
  }

  const { advice, reason, isCovered, isSpoken = false }: Props = $props()
  const rated = $derived(rateCard(advice, reason))
</script>

{#if rated}
  <div class={['advice', rated.rating]} aria-hidden="true" data-testid="advice">
    <span class={['tag', { covered: isCovered }]}>
      <RatingMark rating={rated.rating} /><span class="label">{rated.label}</span>
    </span>
  </div>
  {#if isSpoken}
    <span class="spoken">{advice.card}. {rated.description}</span>
  {:else}
    <span id="advice-{advice.card}" hidden>{rated.description}</span>
  {/if}
{/if}

<style>
  .advice {
    position: absolute;
    inset: 0;
    border-radius: 0.55em;
    translate: 0 var(--lift);
    transition:
      opacity var(--quick),
      translate var(--quick) ease-out;
    pointer-events: none;

    @starting-style {
      opacity: 0;
    }
  }

  /* It takes the place of the card's emblem. */
  .tag {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    place-content: center;
    justify-items: center;
    height: 3.4em;
    border-top: 0.08em solid #c99a45;
    border-radius: 0 0 0.55em 0.55em;
    font-weight: 600;
    letter-spacing: -0.02em;
    line-height: 1.2;
    white-space: nowrap;
  }

  .label {
    font-size: max(1em, var(--legible));
  }

  .covered {
    padding-right: 1.9em;
  }

  .advised,
  .wins {
    box-shadow:
      inset 0 0 0 0.2em var(--gold),
      0 0 1em 0.15em #e9bd5caa;

    .tag {
      border: 0.2em solid var(--gold);
      background: linear-gradient(#27439a, var(--lapis));
      color: var(--gold-light);
      font-weight: 700;
    }
  }

  .fine .tag {
    background: #d3e6cd;
    color: #14503f;
  }

  :is(.weak, .risky) .tag {
    background: #f0dbb4;
    color: #6f4410;
  }

  .bad .tag {
    background: #efc2ae;
    color: #822413;
  }

  /* On a small table the strip is narrower than a word, so the mark stands alone. A share still fits. */
  @container (height < 510px) or (width < 575px) {
    :not(.advised) > .covered .label {
      display: none;
    }
  }
</style>
