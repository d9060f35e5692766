<!-- @component Bonuses and prizes in the air. Ra draws his along a ray of light. -->
<script lang="ts">
  import { FACE_SIZE, toTranslate } from './layout'
  import type { Flight } from './scene.svelte'
  import SlotSymbol from './SlotSymbol.svelte'

  const { flights }: { flights: Flight[] } = $props()
</script>

{#each flights as flight (flight)}
  {const { kind, item, from, to } = $derived(flight)}
  {const rise = $derived(kind === 'collected' ? 0 : 4.5)}
  {#if kind === 'collected'}
    <div
      class="ray"
      style:width="{Math.hypot(from.x - to.x, from.y - to.y)}em"
      style:translate={toTranslate(to)}
      style:rotate="{Math.atan2(from.y - to.y, from.x - to.x)}rad"
    ></div>
  {/if}
  <div
    class={['item', kind]}
    style:margin="{-FACE_SIZE / 2}em"
    style:--from={toTranslate(from)}
    style:--over={toTranslate({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - rise })}
    style:translate={toTranslate(to)}
  >
    <SlotSymbol face={item.face} value={kind === 'offered' ? 0 : item.value} size={FACE_SIZE} />
  </div>
{/each}

<style>
  div {
    position: absolute;
    z-index: 2;
  }

  .item {
    display: grid;
    animation: fly calc(var(--pace) * 420ms);
  }

  .placed {
    --start: 0.2;
    --midway: 1.3;
  }

  .offered {
    --start: 0.9;
    --midway: 0.55;
    scale: 0.2;
  }

  .collected {
    --start: 1;
    --midway: 0.75;
    scale: 0.15;
  }

  .ray {
    top: -2em;
    height: 4em;
    background: linear-gradient(#ffb63c00, #ffb63c99 32%, #fffbe6 50%, #ffb63c99 68%, #ffb63c00);
    clip-path: polygon(8% 50%, 88% 0, 100% 50%, 88% 100%);
    opacity: 0;
    transform-origin: left;
    animation: ray calc(var(--pace) * 420ms) ease-in;
  }

  @keyframes fly {
    from {
      translate: var(--from);
      scale: var(--start);
      animation-timing-function: cubic-bezier(0.5, 0, 0.8, 0.7);
    }
    62% {
      translate: var(--over);
      scale: var(--midway);
      animation-timing-function: cubic-bezier(0.3, 0.25, 0.8, 0.6);
    }
  }

  @keyframes ray {
    from {
      opacity: 0.6;
      transform: scaleX(0.4);
    }
    15%,
    55% {
      opacity: 1;
      transform: none;
    }
    to {
      opacity: 0.6;
      transform: scaleX(0.1);
    }
  }
</style>
