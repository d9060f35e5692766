<!-- @component One reel: a sharp strip that leaves and lands, and a blurred one that loops in between. -->
<script lang="ts">
  import { isBonus, isPrize, SYMBOLS, type Face } from '../../shared/slots/faces'
  import { FACE_SIZE } from './layout'
  import type { ReelsScene } from './scene.svelte'
  import SlotSymbol from './SlotSymbol.svelte'

  const { scene, reel }: { scene: ReelsScene; reel: number } = $props()

  const inFeature = $derived(scene.feature !== null)
  /** The moving strip shows no bonuses or prizes, so that it never suggests a near miss. */
  const fillerFaces = $derived.by(() => {
    const faces = inFeature ? SYMBOLS.slice(0, 4) : SYMBOLS
    return [0, 1, 2, 3, 4, 5].map((index) => faces[(index * 7 + reel * 3) % faces.length])
  })
  const winning = $derived(scene.lines.flatMap(({ cells }): readonly number[] => cells))
</script>

{#snippet fillerCells(faces: Face[])}
  {#each faces as face, index (index)}
    <div class={['cell', { dim: inFeature }]}><SlotSymbol {face} size={FACE_SIZE} /></div>
  {/each}
{/snippet}

<div class={['reel', scene.reels[reel]]}>
  <div class="blurred">
    <div>{@render fillerCells([...fillerFaces, ...fillerFaces.slice(0, 3)])}</div>
  </div>
  <div class="sharp">
    {@render fillerCells(fillerFaces.slice(0, 3))}
    {#each [reel, reel + 3, reel + 6] as cell (cell)}
      {const { face, value } = $derived(scene.grid[cell])}
      {const wins = $derived(winning.includes(cell))}
      {const counts = $derived(isBonus(face) || isPrize(face))}
      {const dim = $derived(inFeature ? !counts : scene.celebrating && winning.length > 0 && !wins)}
      <div class={['cell', { dim, winner: wins && scene.celebrating }]}>
        {#if !scene.feature?.ras.some((ra) => ra.cell === cell)}
          <SlotSymbol {face} {value} size={FACE_SIZE} />
        {/if}
      </div>
    {/each}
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

  .cell {
    display: grid;
    place-items: center;
    height: var(--cell-height);
  }

  .dim {
    opacity: 0.3;
  }

  .winner {
    background: radial-gradient(closest-side, #ffd97a88, #ffb63c22 70%, #0000);
    animation: pulse calc(var(--pace) * 450ms) ease-in-out;
  }

  :is(.rolling, .slowing) .sharp {
    opacity: 0;
    animation: leave calc(var(--pace) * 280ms) cubic-bezier(0.5, -0.3, 0.8, 0.6);
  }

  .rolling .blurred {
    animation: loop calc(var(--pace) * 300ms) linear calc(var(--pace) * 280ms) infinite;
  }

  .slowing .blurred {
    animation: loop-slowly calc(var(--pace) * 600ms) linear both;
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

  @keyframes loop {
    from {
      opacity: 1;
    }
    to {
      opacity: 1;
      transform: translateY(66.667%);
    }
  }

  @keyframes loop-slowly {
    from {
      opacity: 1;
      animation-timing-function: cubic-bezier(0.3, 0.5, 0.7, 0.8);
    }
    to {
      opacity: 1;
      transform: translateY(66.667%);
    }
  }

  @keyframes land {
    from {
      transform: translateY(-33.333%);
      animation-timing-function: cubic-bezier(0.3, 0.5, 0.6, 1);
    }
    62% {
      transform: translateY(1.3%);
      animation-timing-function: ease-in-out;
    }
  }

  @keyframes pulse {
    50% {
      transform: scale(1.16);
    }
  }

  @keyframes glow {
    from {
      opacity: 1;
    }
  }
</style>
