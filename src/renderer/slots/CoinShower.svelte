<!-- @component Coins that leap from the top of the temple and fall past its sides. -->
<script lang="ts">
  import { picture } from './art'

  const { count }: { count: number } = $props()

  /** Irrational steps scatter the coins evenly, with no pattern to see. */
  const scatter = (coin: number, step: number): number => (coin * step) % 1
</script>

{#each { length: count }, coin (coin)}
  <img
    src={picture('small-coin')}
    alt=""
    style:width="{1.9 + 1.5 * scatter(coin, 0.414)}em"
    style:--side={coin % 2 ? 1 : -1}
    style:--reach="{16 + 12 * scatter(coin, 0.618)}em"
    style:--rise="{-2 - 5 * scatter(coin, 0.732)}em"
    style:--start={scatter(coin, 0.755)}
  />
{/each}

<style>
  img {
    position: absolute;
    z-index: 3;
    top: -17em;
    left: -1.3em;
    opacity: 0;
    pointer-events: none;
    animation: leap calc(var(--pace) * 1500ms) calc(var(--pace) * var(--start) * 1500ms) linear infinite;
  }

  @keyframes leap {
    from {
      opacity: 1;
      transform: translate(calc(var(--side) * 5em), 0) rotate(0deg) scale(0.4);
      animation-timing-function: cubic-bezier(0.3, 0.5, 0.7, 0.9);
    }
    25% {
      transform: translate(calc(var(--side) * var(--reach) * 0.62), var(--rise)) rotate(100deg) scale(0.3, 1);
    }
    42% {
      transform: translate(calc(var(--side) * var(--reach) * 0.8), calc(var(--rise) + 3.5em)) rotate(180deg)
        scale(1);
    }
    68% {
      transform: translate(calc(var(--side) * var(--reach) * 0.93), 13em) rotate(290deg) scale(0.2, 1);
    }
    92% {
      opacity: 1;
    }
    to {
      transform: translate(calc(var(--side) * var(--reach)), 33em) rotate(420deg) scale(1);
    }
  }
</style>
