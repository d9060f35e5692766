<!-- @component The three reels in their frame, and all that is drawn over them. -->
<script lang="ts">
  import { isPrize } from '../../shared/slots/faces'
  import { t } from '../locales'
  import { ALL_PICTURES } from './art'
  import FrozenRa from './FrozenRa.svelte'
  import { CELL } from './layout'
  import PayLine from './PayLine.svelte'
  import Reel from './Reel.svelte'
  import type { ReelsScene } from './scene.svelte'

  const { scene }: { scene: ReelsScene } = $props()
  const names = $derived(
    scene.grid.map(({ face, value }) =>
      value && (scene.feature || !isPrize(face))
        ? t.slots.faceWithValue(t.slots.faces[face], value)
        : t.slots.faces[face],
    ),
  )
</script>

<!-- A vertical motion blur. -->
<svg class="spoken" aria-hidden="true">
  <filter
    id="reel-blur"
    primitiveUnits="objectBoundingBox"
    x="0"
    y="0"
    width="1"
    height="1"
    color-interpolation-filters="sRGB"
  >
    <feGaussianBlur stdDeviation="0 0.008" />
  </filter>
</svg>

<div
  class={['reels', { feature: scene.feature }]}
  role="img"
  aria-label={t.slots.reels(names)}
  style:--cell-width="{CELL.width}em"
  style:--cell-height="{CELL.height}em"
>
  {#each [0, 1, 2] as reel (reel)}<Reel {scene} {reel} />{/each}
  <div class="middle">
    {#each scene.feature?.ras ?? [] as { cell, held } (cell)}<FrozenRa
        {cell}
        {held}
        drawing={scene.flights.length > 0}
      />{/each}
    {#if !scene.feature && !scene.entrance}
      {#each scene.lines as line (line.line)}<PayLine {line} celebrating={scene.celebrating} />{/each}
    {/if}
  </div>
</div>

<!-- The first spin loads every drawing, so that none is missing when its moment comes. -->
{#if scene.reels[0] !== 'still'}
  <div hidden>
    {#each ALL_PICTURES as src (src)}<img {src} alt="" />{/each}
  </div>
{/if}

<style>
  .reels {
    --deep: #04061a;
    --face: #172a78;
    position: relative;
    display: grid;
    isolation: isolate;
    grid-template: calc(3 * var(--cell-height)) / repeat(3, var(--cell-width));
    background:
      linear-gradient(90deg, #d9ae55 0.06em, #000a 0.07em, #0000 22% 78%, #000a 99%, #d9ae55 99.3%) 0 0 /
        var(--cell-width) 100%,
      linear-gradient(var(--deep), var(--face) 30% 70%, var(--deep));
  }

  .feature {
    --deep: #140206;
    --face: #5e0f1c;
  }

  .middle {
    position: absolute;
    inset: 50%;
  }
</style>
