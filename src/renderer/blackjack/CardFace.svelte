<script lang="ts" module>
  import type { Component } from 'svelte'
  import clubs from '~icons/game-icons/clubs'
  import diamonds from '~icons/game-icons/diamonds'
  import Walker from '~icons/game-icons/egyptian-walk'
  import hearts from '~icons/game-icons/hearts'
  import spades from '~icons/game-icons/spades'
  import { rankOf, suitOf, type Card, type Rank } from '../../shared/blackjack/types'
  import { PORTRAITS } from '../ui/Avatar.svelte'

  const SUITS = { clubs, diamonds, hearts, spades }
  const FIGURES: Partial<Record<Rank, Component>> = { J: Walker, Q: PORTRAITS.queen, K: PORTRAITS.pharaoh }

  /** The heights of the pips, from -1 at the top to 1: those in both side columns, and those in the middle. */
  const PIPS: Partial<Record<Rank, [sides: number[], middle: number[]]>> = {
    2: [[], [-1, 1]],
    3: [[], [-1, 0, 1]],
    4: [[-1, 1], []],
    5: [[-1, 1], [0]],
    6: [[-1, 0, 1], []],
    7: [[-1, 0, 1], [-0.5]],
    8: [
      [-1, 0, 1],
      [-0.5, 0.5],
    ],
    9: [[-1, -1 / 3, 1 / 3, 1], [0]],
    10: [
      [-1, -1 / 3, 1 / 3, 1],
      [-2 / 3, 2 / 3],
    ],
  }

  function pipsOf(rank: Rank): { x: number; y: number }[] {
    const [sides, middle] = PIPS[rank] ?? [[], []]
    return [...sides.flatMap((y) => [-1, 1].map((x) => ({ x, y }))), ...middle.map((y) => ({ x: 0, y }))]
  }
</script>

<script lang="ts">
  import Icon from '../ui/Icon.svelte'

  const { card }: { card: Card } = $props()
  const rank = $derived(rankOf(card))
  const suit = $derived(suitOf(card))
  const figure = $derived(FIGURES[rank])
</script>

<div class={['face', suit]}>
  {#each ['top', 'bottom'] as corner (corner)}
    <div class={['corner', corner]}><b>{rank}</b><Icon of={SUITS[suit]} tone="plain" size={0.8} /></div>
  {/each}

  {#if figure}
    <div class="court">
      <Icon of={figure} size={3.3} />
      <span><Icon of={SUITS[suit]} tone="plain" size={1} /></span>
    </div>
  {:else if rank === 'A'}
    <div class="ace"><Icon of={SUITS[suit]} tone="plain" size={2.4} /></div>
  {:else}
    {#each pipsOf(rank) as { x, y }, index (index)}
      <div style:translate="{x * 1.08}em {y * 2.65}em" style:rotate={y > 0 ? '180deg' : null}>
        <Icon of={SUITS[suit]} tone="plain" size={1.3} />
      </div>
    {/each}
  {/if}
</div>

<style>
  .face {
    --court-colour: var(--lapis);
    display: grid;
    place-items: center;
    height: 100%;

    > div {
      display: grid;
      grid-area: 1 / 1;
      place-items: center;
    }
  }

  .hearts,
  .diamonds {
    --court-colour: #7d1620;
    color: #bb1f2c;
  }

  .corner {
    width: 1.35em;
    margin: 0.3em 0.08em;

    b {
      font-size: max(1.12em, var(--legible));
      letter-spacing: -0.08em;
    }
  }

  .top {
    place-self: start;
  }

  .bottom {
    place-self: end;
    rotate: 180deg;
  }

  .court {
    align-content: space-evenly;
    width: 3.5em;
    height: 7.2em;
    border: 0.1em solid var(--gold-dark);
    border-radius: 1.75em;
    background: radial-gradient(circle at 50% 35%, #fff2, transparent 60%) var(--court-colour);
    grid-template-columns: 100%;

    span {
      display: grid;
      padding: 0.25em;
      border-radius: 50%;
      background: var(--ivory);
    }
  }

  .ace {
    width: 3.9em;
    height: 3.9em;
    border: 0.2em double #c99a45;
    border-radius: 50%;
  }
</style>
