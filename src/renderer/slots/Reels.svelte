<!-- @component The three reels in their frame, and all that is drawn over them. -->
<script lang="ts">
  import { t } from '../locales'

  import Flights from './Flights.svelte'
  import FrozenRa from './FrozenRa.svelte'
  import { CELL } from './layout'
  import PayLine from './PayLine.svelte'
  import Reel from './Reel.svelte'
  import type { ReelsScene } from './scene.svelte'

  const { scene }: { scene: ReelsScene } = $props()
  const names = $derived(
    scene.grid.map(({ face, value }) =>
      value ? t.slots.faceWithValue(t.slots.faces[face], value) : t.slots.faces[face],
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
    {#each scene.feature?.ras ?? [] as { cell, held } (cell)}<FrozenRa {cell} {held} />{/each}
    {#each scene.lines as line (line.line)}<PayLine {line} celebrating={scene.celebrating} />{/each}
    <Flights flights={scene.flights} />
  </div>
</div>

<style>
  .reels {
    --deep: #080c26;
    --face: #1c2c6c;
    position: relative;
    display: grid;
    grid-template: calc(3 * var(--cell-height)) / repeat(3, var(--cell-width));
    background:
      linear-gradient(90deg, #0000 calc(100% - 0.12em), #e9bd5c88 0) 0.06em 0 / var(--cell-width) 100%,
      linear-gradient(var(--deep), var(--face) 28% 72%, var(--deep));
    box-shadow: 0 0 0 0.12em #4a2c0c;
  }

  .feature {
    --deep: #190409;
    --face: #521220;
  }

  .middle {
    position: absolute;
    inset: 50%;
  }
</style>
