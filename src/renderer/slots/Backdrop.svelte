<!-- @component The desert at dusk. In Hold & Win the sun comes up over it. -->
<script lang="ts">
  import Palm from '~icons/game-icons/palm-tree'

  const { sunUp }: { sunUp: boolean } = $props()

  /** Irrational steps scatter the stars evenly, with no pattern to see. Those behind the title are removed. */
  const STARS = Array.from({ length: 170 }, (_, index) => ({
    x: ((index * 0.754878) % 1) * 900 - 450,
    y: ((index * index * 0.56984) % 1) * 300 - 60,
    r: 0.4 + (index % 4) * 0.22,
  })).filter(({ x, y }) => Math.abs(x) > 195 || y < 5)
</script>

<div class="dusk"></div>
<svg viewBox="-265 0 530 470" aria-hidden="true">
  {#each STARS as { x, y, r }, index (index)}
    <circle cx={x} cy={y} {r} fill="#ffeec9" opacity={Math.min(0.9, 1 - y / 260)} />
  {/each}
  <path d="M228 42a17 17 0 1 0 14 25a14 14 0 0 1-14-25" fill="#ffeec9" />
</svg>
<div class={['sunrise', { visible: sunUp }]}></div>
<svg viewBox="-265 0 530 470" aria-hidden="true">
  <path d="M-420 345l70-72 70 72zM290 345l85-92 85 92z" fill="#4a2340" />
  <path d="M-330 345l105-108 105 108zM130 345l108-122 112 122z" fill="#3a1c33" />
  <path d="M-225 237l105 108h-80zM238 223l-108 122h78z" fill="#7d3c3c" />
  <path d="M-900 350q400-40 620-18t280 0 290-4 610 20v500h-1800z" fill="#3b1d22" />
  <path d="M-900 380q450-40 640-20t260 4 270-8 630 24v500h-1800z" fill="#1f1016" />
  <g color="#1f1016">
    <Palm x="-262" y="286" width="78" height="78" />
    <Palm x="-345" y="305" width="60" height="60" />
    <Palm x="270" y="285" width="76" height="76" />
  </g>
</svg>

<style>
  div {
    position: absolute;
    inset: 0;
  }

  svg {
    position: absolute;
    top: calc(50% - 23.5em);
    left: calc(50% - 26.5em);
    width: 53em;
    height: 47em;
    overflow: visible;
  }

  .dusk {
    background: linear-gradient(#0c1038, #221a55 28%, #55276a 48%, #b04a5a 63%, #f59a52 73%);
  }

  .sunrise {
    background:
      repeating-conic-gradient(from 4.5deg at 50% 52%, #ffd98a22 0 9deg, #0000 0 18deg),
      radial-gradient(circle at 50% 52%, #ffd36b 20%, #e2691f 42%, #8f1d1d 68%, #3d0a16);
    opacity: 0;
    transition: opacity calc(var(--pace) * 450ms);
    will-change: opacity;
  }

  .visible {
    opacity: 1;
  }
</style>
