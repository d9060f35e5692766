<!-- @component Coins that leap from the top of the temple and rain down. -->
<script lang="ts">
  import { picture } from './art'

  const { count }: { count: number } = $props()

  /** From 0 to 1. The root of a prime as a step scatters the coins evenly, with no pattern to see. */
  const scatter = (coin: number, prime: number): number => (coin * Math.sqrt(prime)) % 1
</script>

{#each { length: count }, coin (coin)}
  <img
    src={picture('small-coin')}
    alt=""
    style:width="{2 + 1.6 * scatter(coin, 3)}em"
    style:--reach="{(coin % 2 ? 1 : -1) * (11 + 18 * scatter(coin, 7))}em"
    style:--rise="{-3 - 5 * scatter(coin, 11)}em"
    style:--turn="{360 * scatter(coin, 13)}deg"
    style:--start={scatter(coin, 2)}
  />
{/each}

<style>
  img {
    --flight: calc(var(--pace) * 1600ms);
    --delay: calc(var(--flight) * var(--start));
    position: absolute;
    top: -16em;
    left: -1.4em;
    opacity: 0;
    pointer-events: none;
    animation:
      across var(--flight) var(--delay) cubic-bezier(0.2, 0.5, 0.6, 0.9) infinite,
      fall var(--flight) var(--delay) infinite;
  }

  @keyframes across {
    to {
      translate: var(--reach);
    }
  }

  @keyframes fall {
    from {
      opacity: 1;
      transform: translateY(0) rotate(var(--turn)) rotateY(0deg);
      animation-timing-function: cubic-bezier(0.33, 0.67, 0.67, 1);
    }
    28% {
      transform: translateY(var(--rise)) rotate(var(--turn)) rotateY(180deg);
      animation-timing-function: cubic-bezier(0.33, 0, 0.67, 0.33);
    }
    to {
      opacity: 1;
      transform: translateY(42em) rotate(var(--turn)) rotateY(900deg);
    }
  }
</style>
