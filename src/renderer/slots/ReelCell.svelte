<!-- @component One cell of the grid: its face, lit or dimmed by what it means for the spin. -->
<script lang="ts">
  import { isBonus, isPrize } from '../../shared/slots/faces'
  import { t } from '../locales'
  import { ART } from './art'
  import { FACE_SIZE } from './layout'
  import type { ReelsScene } from './scene.svelte'
  import SlotSymbol from './SlotSymbol.svelte'

  const { scene, cell }: { scene: ReelsScene; cell: number } = $props()

  const { face, value } = $derived(scene.grid[cell])
  const phase = $derived(scene.reels[cell % 3])
  const inFeature = $derived(scene.feature !== null)
  const covered = $derived(scene.placements.find((placed) => placed.cell === cell)?.covered)
  const onLine = $derived(!inFeature && scene.lines.some(({ cells }) => cells.some((on) => on === cell)))
  const counts = $derived(isBonus(face) || isPrize(face))
  /** A prize outside Hold & Win pays nothing, so it has neither its colour nor its amount. */
  const idle = $derived(isPrize(face) && !inFeature && !scene.entrance)
  const lit = $derived(
    scene.entrance === 'lit' ? counts : onLine && scene.celebrating && !covered && !scene.entrance,
  )
  const dim = $derived.by(() => {
    if (inFeature || scene.entrance) return !counts
    return scene.celebrating && scene.lines.length > 0 && !onLine && !isBonus(face)
  })
  const emptied = $derived(scene.emptied.includes(cell))
</script>

<div
  class={[
    'cell',
    phase,
    {
      onLine: onLine && !scene.entrance,
      lit,
      heavy: isBonus(face) || (counts && inFeature),
      placed: covered,
    },
  ]}
  style:--glow={ART[face].colour}
>
  {#if !scene.feature?.ras.some((ra) => ra.cell === cell)}
    <div class={['face', { dim, idle, emptied, blank: inFeature && !counts }]}>
      <!-- A winning face moves again for each tier that the win reaches. -->
      {#key lit && scene.banner}<SlotSymbol
          {face}
          value={idle ? 0 : value}
          size={FACE_SIZE}
          winning={lit && phase !== 'still'}
        />{/key}
    </div>
    {#if idle}<small>{t.slots.onlyInFeature}</small>{/if}
    {#if covered && (onLine || isPrize(covered.face))}
      <div class="covered"><SlotSymbol face={covered.face} size={2.6} /></div>
    {/if}
  {/if}
</div>

<style>
  .cell {
    --impact: 150ms;
    position: relative;
    display: grid;
    place-items: center;
    height: var(--cell-height);
  }

  .eased {
    --impact: 600ms;
  }

  .face {
    display: grid;
  }

  .dim {
    opacity: 0.4;
  }

  .blank {
    opacity: 0.16;
    scale: 0.7;
  }

  .emptied {
    opacity: 0.42;
    scale: 0.8;
  }

  .idle {
    opacity: 0.5;
    filter: grayscale(0.85);
    scale: 0.86;
  }

  small {
    position: absolute;
    bottom: 0.15em;
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--night);
    color: #c3c9d9;
    font-size: max(11px, 0.75em);
    white-space: nowrap;
  }

  .covered {
    position: absolute;
    inset: 0.15em auto auto 0.15em;
    display: grid;
    padding: 0.2em;
    border: 0.1em solid var(--gold);
    border-radius: 50%;
    background: var(--night);
  }

  :is(.onLine, .lit)::before {
    content: '';
    position: absolute;
    inset: 0.15em 0.25em;
    border: 0.08em solid #f2ead877;
    border-radius: 0.7em;
  }

  .lit::before {
    border: 0.14em solid var(--gold-light);
    background: radial-gradient(
      #fff8,
      color-mix(in srgb, var(--glow) 70%, #0000) 35%,
      color-mix(in srgb, var(--glow) 22%, #0000) 75%
    );
    animation: appear var(--quick);
  }

  .heavy:is(.landed, .eased) {
    .face {
      transform-origin: 50% 90%;
      animation: thud var(--move) calc(var(--pace) * var(--impact));
    }

    &::after {
      content: '';
      position: absolute;
      width: 8em;
      height: 8em;
      border-radius: 50%;
      background: radial-gradient(closest-side, #0000 68%, #ffd97acc 90%, #0000);
      opacity: 0;
      animation: ring var(--move) calc(var(--pace) * var(--impact)) ease-out;
    }
  }

  .placed {
    --impact: 0ms;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes thud {
    20% {
      transform: translateY(4%) scale(1.14, 0.84);
    }
    55% {
      transform: translateY(-6%) scale(0.97, 1.04);
    }
  }

  @keyframes ring {
    from {
      opacity: 1;
    }
    to {
      transform: scale(1.6);
    }
  }
</style>
