<!-- @component One reel: a sharp strip that leaves and lands, and a blurred one that loops in between. -->
<script lang="ts">
  import { SYMBOLS, type Face } from '../../shared/slots/faces'
  import { FACE_SIZE } from './layout'
  import ReelCell from './ReelCell.svelte'
  import type { ReelsScene } from './scene.svelte'
  import SlotSymbol from './SlotSymbol.svelte'

  const { scene, reel }: { scene: ReelsScene; reel: number } = $props()

  const inFeature = $derived(scene.feature !== null)
  /** The moving strip shows no bonuses or prizes, so that it never suggests a near miss. */
  const fillerFaces = $derived.by(() => {
    const faces = inFeature ? SYMBOLS.slice(0, 4) : SYMBOLS
    return [0, 1, 2, 3, 4, 5].map((index) => faces[(index * 7 + reel * 3) % faces.length])
  })
  /** What is out of sight is drawn only from the first spin on, so that the screen opens sooner. */
  const hasMoved = $derived(scene.reels[reel] !== 'still')
</script>

{#snippet fillerCells(faces: Face[])}
  {#each faces as face, index (index)}
    <div class={['filler', { blank: inFeature }]}>
      {#if hasMoved}<SlotSymbol {face} size={FACE_SIZE} />{/if}
    </div>
  {/each}
{/snippet}

<div class={['reel', scene.reels[reel]]}>
  {#if hasMoved}
    <div class="blurred">
      <div>{@render fillerCells([...fillerFaces, ...fillerFaces.slice(0, 3)])}</div>
    </div>
  {/if}
  <div class="sharp">
    {@render fillerCells(fillerFaces.slice(0, 3))}
    {#each [reel, reel + 3, reel + 6] as cell (cell)}<ReelCell {scene} {cell} />{/each}
    {@render fillerCells(fillerFaces.slice(3))}
  </div>
</div>

<style>
  .reel {
    position: relative;
    overflow: clip;
    contain: strict;

    &::after {
      content: '';
      position: absolute;
      inset: 0;
      border: 0.2em solid var(--gold-light);
      background: linear-gradient(90deg, #ffc95c66, #0000 22% 78%, #ffc95c66);
      opacity: 0;
      transition: opacity var(--quick);
    }
  }

  .slowing::after {
    opacity: 1;
  }

  .eased::after {
    animation: glow calc(var(--pace) * 1000ms) ease-in;
  }

  .sharp,
  .blurred {
    position: absolute;
    inset-inline: 0;
    will-change: transform, opacity;
  }

  .sharp {
    top: -100%;
  }

  .blurred {
    bottom: 0;
    opacity: 0;

    /* Inside the moving layer, the blur is drawn once and not on every frame. */
    > div {
      filter: url(#reel-blur);
    }
  }

  .filler {
    display: grid;
    place-items: center;
    height: var(--cell-height);
  }

  .blank {
    opacity: 0.2;
    scale: 0.7;
  }

  :is(.rolling, .slowing) .sharp {
    opacity: 0;
    animation: leave calc(var(--pace) * 280ms) cubic-bezier(0.5, -0.3, 0.8, 0.6);
  }

  /* With reduced motion the blur stands still, in place of an empty reel. */
  :is(.rolling, .slowing) .blurred {
    opacity: 1;
  }

  .rolling .blurred {
    animation:
      wait calc(var(--pace) * 280ms) step-end,
      loop calc(var(--pace) * 300ms) linear calc(var(--pace) * 280ms) infinite;
  }

  .slowing .blurred {
    animation: loop-slowly calc(var(--pace) * 600ms) cubic-bezier(0.3, 0.5, 0.7, 0.8) both;
  }

  .landed .sharp {
    animation: land calc(var(--pace) * 360ms);
  }

  .eased .sharp {
    animation: land calc(var(--pace) * 1060ms);
  }

  @keyframes leave {
    from {
      opacity: 1;
    }
    to {
      opacity: 1;
      transform: translateY(33.333%);
    }
  }

  @keyframes wait {
    from {
      opacity: 0;
    }
  }

  @keyframes loop {
    to {
      transform: translateY(66.667%);
    }
  }

  @keyframes loop-slowly {
    to {
      transform: translateY(66.667%);
    }
  }

  @keyframes land {
    from {
      transform: translateY(-33.333%);
      animation-timing-function: cubic-bezier(0.3, 0.5, 0.6, 1);
    }
    50% {
      transform: translateY(1.3%);
      animation-timing-function: ease-in-out;
    }
  }

  @keyframes glow {
    from {
      opacity: 1;
    }
  }
</style>
