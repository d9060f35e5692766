<script lang="ts">
  import { FACE_SIZE, toTranslate } from './layout'
  import type { Flight } from './scene.svelte'
  import SlotSymbol from './SlotSymbol.svelte'

  const { flights }: { flights: Flight[] } = $props()
</script>

{#each flights as flight (flight)}
  {const { kind, item, from, to } = $derived(flight)}
  <div
    class={kind}
    style:margin="{-FACE_SIZE / 2}em"
    style:--from={toTranslate(from)}
    style:--over={toTranslate({ x: (from.x + to.x) / 2, y: Math.min(from.y, (from.y + to.y) / 2) - 2.5 })}
    style:translate={toTranslate(to)}
  >
    <SlotSymbol face={item.face} value={item.value} size={FACE_SIZE} />
  </div>
{/each}

<style>
  div {
    position: absolute;
    z-index: 2;
    display: grid;
    animation: fly calc(var(--pace) * 450ms);
  }

  .placed {
    --start: 0.2;
    --midway: 1.15;
  }

  .collected {
    --start: 1;
    --midway: 0.85;
    scale: 0.25;
  }

  @keyframes fly {
    from {
      translate: var(--from);
      scale: var(--start);
      animation-timing-function: cubic-bezier(0.3, 0.2, 0.7, 0.8);
    }
    55% {
      translate: var(--over);
      scale: var(--midway);
      animation-timing-function: cubic-bezier(0.3, 0.2, 0.8, 0.6);
    }
  }
</style>
