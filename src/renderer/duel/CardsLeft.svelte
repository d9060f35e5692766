<!-- @component The cards that a face-down hand held when the round began. Both players know them. -->
<script lang="ts">
  import { DUEL_CARDS } from '../../shared/duel/types'

  const { hand }: { hand: readonly number[] } = $props()
</script>

<div aria-hidden="true">
  {#each { length: DUEL_CARDS }, card (card)}<span class={{ spent: !hand.includes(card) }}>
      {card}
    </span>{/each}
</div>

<style>
  div {
    position: absolute;
    inset: calc(50% - 13em) 0 auto;
    display: flex;
    justify-content: center;
    gap: 0.3em;
  }

  span {
    width: 1.9em;
    border-radius: 0.4em;
    background: var(--shade);
    font-size: max(11px, 0.9em);
    font-weight: 600;
    line-height: 1.9;
    text-align: center;
    transition: opacity var(--move);
  }

  .spent {
    background: none;
    font-weight: 400;
    opacity: 0.45;
    text-decoration: line-through;
  }
</style>
