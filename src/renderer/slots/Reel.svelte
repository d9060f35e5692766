<!-- @component One reel: a sharp strip that leaves and lands, and a blurred one that loops in between. -->
<script lang="ts">
  import { isPrize, SYMBOLS, type Face } from '../../shared/slots/faces'
  import { FACE_SIZE } from './layout'
  import type { Scene } from './scene.svelte'
  import SlotSymbol from './SlotSymbol.svelte'

  const { scene, reel }: { scene: Scene; reel: number } = $props()

  const inFeature = $derived(scene.feature !== null)
  /** Only plain faces pass by, so that no bonus ever seems to have just missed. */
  const passing = $derived.by(() => {
    const faces = inFeature ? SYMBOLS.slice(0, 4) : SYMBOLS
    return [0, 1, 2, 3, 4, 5].map((place) => faces[(place * 7 + reel * 3) % faces.length])
  })
  const winning = $derived(scene.lines.flatMap(({ cells }): readonly number[] => cells))
</script>

{#snippet passers(faces: Face[])}
  {#each faces as face, place (place)}
    <div class={['cell', { dim: inFeature }]}><SlotSymbol {face} size={FACE_SIZE} /></div>
  {/each}
{/snippet}

<div class={['reel', scene.reels[reel]]}>
  <div class="blurred">
    <div>{@render passers([...passing, ...passing.slice(0, 3)])}</div>
  </div>
  <div class="sharp">
    {@render passers(passing.slice(0, 3))}
    {#each [reel, reel + 3, reel + 6] as cell (cell)}
      {const { face, value } = $derived(scene.grid[cell])}
      {const wins = $derived(winning.includes(cell))}
      {const counts = $derived(face === 'BONUS' || face === 'RA' || isPrize(face))}
      {const dim = $derived(inFeature ? !counts : scene.festive && winning.length > 0 && !wins)}
      <div class={['cell', { dim, cheers: wins && scene.festive }]}>
        {#if !scene.feature?.ras.some((ra) => ra.cell === cell)}
          <SlotSymbol {face} {value} size={FACE_SIZE} />
        {/if}
      </div>
    {/each}
    {@render passers(passing.slice(3))}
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

  .crept::after {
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

  .cheers {
    background: radial-gradient(closest-side, #ffd97a88, #ffb63c22 70%, #0000);
    animation: cheer calc(var(--pace) * 450ms) ease-in-out;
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

  .crept .sharp {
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

  @keyframes cheer {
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
