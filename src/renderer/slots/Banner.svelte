<!-- @component A banner over the reels, for the start of Hold & Win, a prize, or a total that counts up. -->
<script lang="ts">
  import Amount from './Amount.svelte'
  import type { Banner } from './scene.svelte'
  import SlotSymbol from './SlotSymbol.svelte'

  const { banner }: { banner: Banner } = $props()
  const COINS = 18
</script>

{#if banner.celebrating}
  {#each { length: COINS }, coin (coin)}
    {const spread = ((coin * 0.618) % 1) * 2 - 1}
    <div
      class="coin"
      style:--x="{spread * 14}em"
      style:--rise="{-9 - (coin % 4) * 1.6}em"
      style:--turn={coin}
    >
      <SlotSymbol face="BONUS" size={2.6} />
    </div>
  {/each}
{/if}
<div class="banner">
  <p class={['title', { alone: banner.amount === undefined }]}>{banner.title}</p>
  {#if banner.amount !== undefined}
    <b><Amount value={banner.amount} from={0} milliseconds={banner.celebrating ? 1400 : 450} /></b>
  {/if}
</div>

<style>
  div {
    position: absolute;
    z-index: 3;
  }

  .banner {
    top: -4.6em;
    left: -15em;
    display: grid;
    place-content: center;
    width: 30em;
    height: 9.2em;
    border-block: 0.25em solid var(--gold);
    background: radial-gradient(#7d1c22, #240810 85%);
    color: var(--gold-light);
    text-align: center;
    white-space: nowrap;
    contain: strict;
    animation: expand var(--move) var(--glide);
  }

  p {
    font-size: 2.1em;
  }

  .alone {
    font-size: 4.4em;
  }

  b {
    color: white;
    font-size: 3.8em;
    line-height: 1.1;
  }

  .coin {
    margin: -1.3em;
    opacity: 0;
    animation: fountain calc(var(--pace) * 1200ms) calc(var(--pace) * (200ms + var(--turn) * 50ms));
  }

  @keyframes expand {
    from {
      opacity: 0;
      transform: scaleY(0.2);
    }
  }

  @keyframes fountain {
    from {
      opacity: 1;
      animation-timing-function: cubic-bezier(0.2, 0.6, 0.5, 1);
    }
    40% {
      opacity: 1;
      transform: translate(calc(var(--x) * 0.7), var(--rise)) rotate(160deg);
      animation-timing-function: cubic-bezier(0.5, 0, 0.8, 0.4);
    }
    85% {
      opacity: 1;
    }
    to {
      transform: translate(var(--x), 12em) rotate(400deg);
    }
  }
</style>
